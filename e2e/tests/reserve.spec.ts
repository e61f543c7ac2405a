// An open reserve, and the menus that choose games and rules, on small screens.
import type { Page } from "@playwright/test";
import { cardName, pile } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const viewport of [PHONE, { width: PHONE.height, height: PHONE.width }]) {
  test(`all of an open reserve can be read at ${viewport.width}x${viewport.height}`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    const start = deal("superior-canfield", "2");
    const reserve = pile(start, "Reserve");
    await table.open("#superior-canfield/2");
    await table.press("Got it");
    await table.shows(start);
    for (const card of reserve) {
      await expect(table.card(card)).toBeInViewport({ ratio: 1 });
      await expect(table.card(card)).toHaveAccessibleName(new RegExp(cardName(card)));
    }
    const [first, second] = await Promise.all(reserve.slice(0, 2).map((card) => table.card(card).boundingBox()));
    expect((second?.y ?? 0) - (first?.y ?? 0)).toBeGreaterThanOrEqual(16);
    await expect(table.pile("reserve")).toHaveAttribute("aria-owns", /^(\S+ ){12}\S+$/);

    const moves = solution(start).slice(0, 12);
    await table.play(...moves);
    await table.shows(after(start, moves));
  });
}

/** The options that are wider than their menus. */
const cutOff = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const ruler = document.createElement("canvas").getContext("2d");
    const menus = [...document.querySelectorAll("select")].filter((menu) => menu.checkVisibility());
    if (!ruler || menus.length === 0) throw new Error("there is nothing to measure");
    return menus.flatMap((menu) => {
      const style = getComputedStyle(menu);
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = menu.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      return [...menu.options].map(({ text }) => text).filter((text) => ruler.measureText(text).width > room + 1);
    });
  });

for (const width of [320, 360]) {
  test(`no menu of rules or games cuts off its text at ${width} px`, async ({ table, page }) => {
    await page.setViewportSize({ width, height: PHONE.height });
    await table.open("#canfield");
    await table.press("Canfield, choose a game");
    await page.getByText("Custom game:").click();
    expect(await cutOff(page)).toEqual([]);
    await table.uncover();
    await table.open("#analysis");
    await table.button("Paste").waitFor();
    expect(await cutOff(page)).toEqual([]);
    await table.press("Paste");
    expect(await cutOff(page)).toEqual([]);
  });
}
