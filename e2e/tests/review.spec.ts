// A review on a phone: what only a browser can show. Its logic is tested in crates/app and crates/coach.
import { after, blunder, deal, solution } from "../support/programs";
import { PHONE, expect, test } from "../support/table";

const LOST = "#canfield/6&moves=draw,draw,draw,JH-4,draw,draw,draw,draw,draw,draw,draw,draw,5D-3,AH-1,KS-1";

test.use({ viewport: PHONE });

test("the verdict is read whole, and every card that it names can be seen", async ({ table, page }) => {
  await table.open(LOST);
  await table.press("Coach", "Review this game");
  await table.says("Move 15 lost the game.");
  const hidden = await page.locator(".messages").evaluate((area) => area.scrollHeight - area.clientHeight);
  expect(hidden).toBeLessThanOrEqual(1);
  const named = await page.locator(".messages [data-mention]").evaluateAll((all) => all.map((m) => m.dataset.mention));
  expect(named).not.toEqual([]);
  for (const card of named) {
    await expect(page.locator(`[data-card="${card}"], [data-seen="${card}"]`).first()).toBeInViewport();
  }
  for (const name of ["Show me", "Try it again", "Close", "Undo"]) {
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("the move list follows the table, and a tap on it goes there", async ({ table, page }) => {
  const start = deal("british-canister", "--daily", "2026-01-04");
  const line = solution(start).slice(0, 40);
  await table.open(`#british-canister/daily/2026-01-04&moves=${line.join(",")}`);
  await table.press("Coach", "Review this game");
  await table.says("can still be won");
  const list = page.getByRole("group", { name: "Moves" });
  await expect(list.getByRole("radio", { checked: true })).toBeInViewport();
  await list.getByRole("radio", { name: "Start" }).click();
  await table.shows(start);
  await page.getByRole("slider", { name: "Timeline" }).fill("30");
  await table.shows(after(start, line.slice(0, 30)));
  await expect(list.getByRole("radio", { checked: true })).toBeInViewport();
});

test("Show me plays a loss out, and a second try leads on to a win", async ({ table, page }) => {
  const start = deal("british-canister", "--daily", "2026-01-04");
  const moves = blunder(start) ?? [];
  await table.open(`#british-canister/daily/2026-01-04&moves=${moves.join(",")}`);
  await table.press("Coach", "Review this game", "Show me");
  await table.says(/Here /);
  await table.press("Back to the review", "Try it again");
  await table.shows(after(start, moves.slice(0, -1)));
  while (!(await page.locator(".message.right").isVisible())) {
    await table.play(await table.hint());
    await table.says(/keeps the win|Solved/);
  }
  await table.press("Play on");
  await expect(table.root).toHaveAttribute("data-outlook", "winnable");
});
