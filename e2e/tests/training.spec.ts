// Learn's screens on a phone. Their logic is tested in crates/app and crates/player.
import { PHONE, Table, expect, test } from "../support/table";
import { choose, importYearOfPlay } from "../support/training";

test.use({ viewport: PHONE });

test("Learn opens on the next step, with the puzzles in view", async ({ table, page }) => {
  await table.open("#canfield");
  await table.press("Learn");
  for (const name of ["Lesson 1: First moves", "Solve a puzzle", "Today's puzzle", "Your progress"]) {
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
  }
  await choose(table, "Your progress");
  await expect(page.getByText("too little to go on")).toBeVisible();
  await table.press("Back");
  await choose(table, "Today's puzzle");
  await expect(page).toHaveURL(/#canfield\/puzzle\/daily\/\d{4}-\d\d-\d\d$/);
});

test("a miss in one tab is in another's list, and is ready three days later", async ({ table, page, context }) => {
  const other = new Table(await context.newPage());
  await other.open("#canfield");
  await other.press("Learn");
  await choose(other, "To try again");
  await table.open("#canfield/puzzle/8k6p3m");
  await table.button("Skip").waitFor();
  await table.play("KH-F");
  await expect(page.locator("header")).toContainText(/Rating .* \(−\d+\)/);
  await expect(other.page.getByText("Back in 3 days")).toBeVisible();

  await other.page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await other.press("Back");
  await choose(other, "Try 1 puzzle again");
  await expect(other.page).toHaveURL(/puzzle\/8k6p3m$/);
});

test("a year of play has graphs with words, and a double click does not reset it", async ({ table, page }) => {
  await table.open("#canfield");
  await importYearOfPlay(table);
  await table.press("Learn");
  await choose(table, "Your progress");
  await expect(page.getByRole("img", { name: /^Over 330 puzzles your rating went from/ })).toBeInViewport();
  await expect(page.getByRole("img", { name: /^It has gone from \d+% to \d+%/ })).toHaveCount(2);
  await page.getByRole("button", { name: "Reset progress" }).dblclick();
  await expect(page.getByText("of 330 solved")).toBeAttached();
});
