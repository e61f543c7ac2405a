// Puzzles on a phone. Their logic is tested in crates/app and crates/learn.
import { PHONE, expect, test } from "../support/table";

test.use({ viewport: PHONE });

test("a wrong move is told why, is played out, and is taken back", async ({ table, page }) => {
  await table.open("#canfield/puzzle/8k6p3m");
  const before = await table.cards();
  await table.play("KH-F");
  await table.says(/That move loses\. .*King of hearts went up too soon/);
  const hidden = await page.locator(".messages").evaluate((area) => area.scrollHeight - area.clientHeight);
  expect(hidden).toBeLessThanOrEqual(1);
  await table.press("Show me");
  await table.says(/Here .*Queen of spades needs a parent/);
  await table.press("Take it back");
  await expect.poll(() => table.cards()).toEqual(before);
  await table.play("KH-4", "QS-4", "KD-F");
  await table.says("Solved.");
});
