// The casino game with the real worker, on a phone. What counts is tested in crates/app.
import { after, deal, fairdeal } from "../support/programs";
import { PHONE, expect, test } from "../support/table";

test.use({ viewport: PHONE });

const DEAL = "#canfield/casino/11";
const money = (cardsUp: number): string => `${cardsUp > 10 ? "+" : "−"}${Math.abs(5 * cardsUp - 52)}`;

test("one tap deals it, and a reload keeps the deal and what it has cost", async ({ table, page }) => {
  await table.open();
  await page.getByRole("heading", { level: 1 }).getByRole("button").click();
  await page.getByRole("button", { name: "Casino game" }).click();
  await table.says("One pass");
  await expect(page).toHaveURL(/#canfield\/casino\/\d+$/);
  await table.play("draw");
  const cards = await table.cards();
  await table.reload();
  expect(await table.cards()).toEqual(cards);
  await expect(page.locator(".meter")).toContainText("Bankroll −47");
});

test("its end fits, with the player beside the coach and the most possible", async ({ table, page }) => {
  const start = deal("canfield", "11", "--rule", "draw=1", "--rule", "redeals=0");
  const [best] = fairdeal(["solve", "-", "--most-up"], start);
  const line = best.moves.slice(0, best.moves.findIndex((move) => move.endsWith("-F")) + 1);
  await table.open(DEAL);
  await table.play(...line);
  await table.shows(after(start, line));
  await table.hint();
  await expect(page.locator(".meter")).toContainText("Final score −42");
  await page.keyboard.press("Escape");
  await table.press("Cash out");

  const cells = (who: string) => page.getByRole("row", { name: who }).getByRole("cell");
  await expect(cells("You")).toHaveText(["2", money(2)]);
  await expect(cells("The coach")).toHaveText([/^\d+$/, /^[+−]\d+$/], { timeout: 30_000 });
  await expect(cells("Most possible")).toHaveText([String(best.cards_up), money(best.cards_up)]);
  for (const name of ["Next deal", "Show the best line", "Undo"]) {
    await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  }
  const coach = await cells("The coach").last().innerText();
  await table.statistics();
  const totals = page.getByRole("dialog").getByRole("row", { name: "Money" });
  await expect(totals.getByRole("cell")).toHaveText([money(2), coach]);
});
