// Arrows, cards in sentences and the stock's strip, on a table that holds still.
import type { Page } from "@playwright/test";
import { cardName, parts, pile } from "../support/positions";
import { deal } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

const places = (page: Page) =>
  page.locator("[data-pile]").evaluateAll((piles) => piles.map((pile) => pile.getBoundingClientRect().toJSON()));

test("a hint is an arrow from its card to its pile, and its sentence lights the cards", async ({ table, page }) => {
  await table.openScene("false-finish-british");
  const move = await table.hint();
  const arrow = await page.locator(`[data-arrow="${move}"] polygon`).boundingBox();
  const [card, destination] = parts(move);
  for (const end of [await table.card(card).boundingBox(), await table.pile(destination).boundingBox()]) {
    expect(arrow.x < end.x + end.width && end.x < arrow.x + arrow.width).toBe(true);
    expect(arrow.y < end.y + end.height && end.y < arrow.y + arrow.height).toBe(true);
  }

  const mention = page.locator(`[data-mention="${card}"]`).first();
  await expect(mention).toHaveText(cardName(card));
  await mention.hover();
  await expect(table.card(card)).toHaveAttribute("data-lit");
  await table.play(move);
  await expect(page.locator("[data-arrow], [data-lit]")).toHaveCount(0);
});

test("the strip shows the cards seen so far, in threes, and the piles stay put", async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.open("#canfield/7");
  await table.setting("Show the stock");
  await expect(page.locator("[data-seen]")).toHaveCount(0);
  await table.play("draw");
  const before = await places(page);
  await table.play("draw");
  const drawn = pile(deal("canfield", "7"), "Stock").reverse().slice(0, 6);
  const seen = (selector) => page.locator(selector).evaluateAll((chips) => chips.map((chip) => chip.dataset.seen));
  await expect.poll(() => seen("[data-seen]")).toEqual(drawn);
  expect(await seen("[data-seen].reached")).toEqual([drawn[2], drawn[5]]);
  await table.play(...Array(10).fill("draw"));
  await expect(page.locator("[data-seen]")).toHaveCount(34);
  expect(await places(page)).toEqual(before);
});

for (const [width, height] of [
  [320, 568],
  [360, 560],
  [360, 640],
  [568, 320],
  [640, 360],
  [820, 1180],
  [1366, 768],
]) {
  test(`at ${width}x${height} no message moves the piles or the toolbar`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const hasToolbar = async () => {
      for (const name of ["Undo", "Hint", "New game"]) await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });
      expect(await page.locator("#app").evaluate((app) => app.scrollHeight)).toBeLessThanOrEqual(height);
    };
    const stockIsLow = async () => (await table.point("stock")).y > (await table.point("reserve")).y;
    const isUpright = width < height;
    await table.open();
    await hasToolbar();
    await table.open("#canfield/7");
    await table.shows(deal("canfield", "7"));
    expect(await stockIsLow()).toBe(isUpright);
    await table.press("Move by menu");
    await hasToolbar();
    await table.press("Move by menu", "Got it");

    await table.open("#canfield/12");
    await table.shows(deal("canfield", "12"));
    let before = await places(page);
    const holdsStill = async (words: string | RegExp) => {
      await table.says(words);
      await hasToolbar();
      expect(await places(page)).toEqual(before);
    };
    await table.press("Hint");
    await holdsStill(/be won/);
    await table.open("#klondike");
    await holdsStill("no such game");
    await table.press("Dismiss");
    await table.open("#canfield/7&rules=build=any-suit");
    await table.says("any suit");
    await hasToolbar();
    before = await places(page);
    await table.play("draw");
    await holdsStill(/^$/);
    expect(await stockIsLow()).toBe(isUpright);
  });
}

test("on a phone, a hint and its buttons show whole", async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.open("#canfield/daily/2026-01-05");
  await table.press("Got it");
  for (let turn = 0; turn < 25; turn++) {
    const move = await table.hint();
    const messages = page.locator(".messages");
    const hidden = await messages.evaluate((area) => area.scrollHeight - area.clientHeight);
    expect(hidden, await messages.textContent()).toBe(0);
    await table.play(move);
  }
});
