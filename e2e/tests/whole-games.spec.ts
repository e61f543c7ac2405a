// Each main game, from the deal to the win, by each kind of input, with a reload midway.
import { cardName, parts } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { expect, PHONE, type Table, test } from "../support/table";

const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };
const pileName = (pile) => (pile.startsWith("F") ? `${SUITS[pile[1]]} foundation` : `Column ${pile}`);

async function byTouch(table: Table, move: string) {
  for (const target of move === "draw" ? ["stock"] : parts(move)) {
    const { x, y } = await table.point(target);
    await table.page.touchscreen.tap(x, y);
  }
}

/** Leaves the focus on the first menu, where it found it. */
async function byMenus({ page }: Table, move: string) {
  for (const value of move.split("-").concat(move === "draw" ? ["F"] : [])) {
    const steps = await page.evaluate((wanted) => {
      const menu = document.activeElement as HTMLSelectElement;
      return [...menu.options].findIndex((option) => option.value === wanted) - menu.selectedIndex;
    }, value);
    for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps > 0 ? "ArrowDown" : "ArrowUp");
    await page.keyboard.press("Tab");
  }
  for (const key of ["Enter", "Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
}

/** As a screen reader does it: find a thing by role and name, and activate it. */
async function byRoles({ page }: Table, move: string) {
  const table = page.getByRole("group", { name: "Table" });
  if (move === "draw")
    return table
      .getByRole("group", { name: /^Stock/ })
      .getByRole("button")
      .press("Enter");
  const [card, pile] = parts(move);
  await table.getByRole("button", { name: cardName(card) }).press("Enter");
  const group = table.getByRole("group", { name: pileName(pile) });
  const top = (await group.getAttribute("aria-owns"))?.trim().split(" ").at(-1);
  await (top ? page.locator(`#${top}`) : group.getByRole("button")).dispatchEvent("click");
  await expect(page.getByRole("status").filter({ hasText: `${cardName(card)} to ` })).toHaveCount(1);
}

const INPUTS = {
  "mouse drags": { play: (table, move) => table.drag(move), options: {} },
  "touch taps": { play: byTouch, options: { viewport: PHONE, hasTouch: true, isMobile: true } },
  "keyboard menus": { play: byMenus, options: {} },
  "roles and names": { play: byRoles, options: {} },
};

for (const [input, { play, options }] of Object.entries(INPUTS)) {
  test.describe(input, () => {
    test.use(options);
    for (const game of ["british-canister", "canfield"]) {
      test(`win ${game}`, async ({ table, page }) => {
        const start = deal(game, "--daily", "2026-01-05");
        const line = solution(start);
        const half = line.length >> 1;
        await table.open(`#${game}/daily/2026-01-05`);
        if (play === byMenus) await table.press("Move by menu");
        for (const [from, to] of [
          [0, half],
          [half, line.length],
        ]) {
          if (play === byMenus) await page.getByLabel("From", { exact: true }).focus();
          for (const move of line.slice(from, to)) await play(table, move);
          await expect(page.getByText(`${to} moves`, { exact: true })).toBeVisible();
          await table.reload();
          await table.shows(after(start, line.slice(0, to)));
        }
        await table.is("won");
        await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
      });
    }
  });
}
