// Addresses, the game picker, daily deals and links.
import { readFileSync } from "node:fs";
import { address, fixture, GAMES } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { expect, test } from "../support/table";

test("the page deals the same cards as the command line", async ({ table }) => {
  for (const game of GAMES) {
    await table.open(`#${game}/9007199254740991`);
    await table.shows(deal(game, "9007199254740991"));
    await table.open(`#${game}/daily/2036-12-31`);
    await table.shows(deal(game, "--daily", "2036-12-31"));
  }
  await table.open("#canister/7");
  await table.says("Build down in any suit");
});

test("New game deals unseen deals of the chosen grade, or a plain shuffle", async ({ table, page }) => {
  await table.open("#canfield/easy/2");
  for (const place of [1, 3]) {
    await table.press("New game");
    await expect(page).toHaveURL(new RegExp(`#canfield/easy/${place}$`));
  }
  for (const [grade, url, promise] of [
    ["Hard", /hard\/1$/, /proven winnable/],
    ["Any deal", /#canfield\/\d+$/, /in Canfield about .{3,9} of those can be won/],
  ] as const) {
    await table.press("Canfield, choose a game");
    await page.getByRole("radio", { name: grade }).check();
    await expect(page.getByRole("dialog")).toContainText(promise);
    await table.press("Deal Canfield");
    await expect(page).toHaveURL(url);
  }
});

test("a custom game takes house rules and a deal number", async ({ table, page }) => {
  await table.open("#canfield");
  await table.press("Canfield, choose a game");
  await page.getByText("Custom game:").click();
  await page.getByRole("radio", { name: "Draw one" }).check();
  await page.getByLabel("Redeals").selectOption("1");
  await page.getByLabel("Deal number").fill("soon");
  await table.press("Deal a custom game");
  await expect(page.getByRole("dialog")).toContainText("from 1 to");
  await page.getByLabel("Deal number").fill("12");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/canfield\/12&/);
  await table.play("draw");
  await table.reload();
  await table.shows(after(deal("canfield", "12", "--rule", "draw=1,redeals=1"), ["draw"]));
  await expect(table.pile("stock")).toContainText("1 redeal");
  await table.press("New game");
  await expect(page).not.toHaveURL(/canfield\/12&/);
  await expect(table.root).toHaveAttribute("data-outlook", "winnable");
});

test("a bad address gets its cause, as text, and the game is untouched", async ({ table, page }) => {
  const start = deal("canfield", "7");
  await table.open("#canfield/7");
  await table.play("draw");
  for (const [hash, cause] of [
    [address(readFileSync(fixture("input/bad-card.txt"), "utf8")), /Line 3: “1X” is not a card/],
    [address("Game: a<b>x</b>y"), "<b>x</b>"],
    ["#canfield/easy/999999", "Canfield has no easy deal 999999"],
    ["#canfield/7&moves=draw,KS-9", "move 2, KS-9, is illegal"],
    [`#position=${"x".repeat(100_000)}`, "longer than"],
  ] as const) {
    await table.open(hash);
    await table.says(cause);
    await table.press("Dismiss");
    await table.shows(after(start, ["draw"]));
    await expect(page).toHaveURL(/#canfield\/7$/);
  }
  await page.goto("about:blank");
  await table.open("#nonsense");
  await table.says("no such game");
  await table.shows(after(start, ["draw"]));
});

test("links carry the deal and the game so far, and destroy nothing", async ({ table, page }) => {
  const start = deal("canfield", "7");
  await table.open("#canfield/7");
  await table.play("draw");
  await table.press("More", "Share");
  await page.getByText("The deal alone, or with its moves").click();
  await expect(page.getByLabel("Link to the deal", { exact: true })).toHaveValue(/#canfield\/7$/);
  const link = await page.getByLabel("Link to the game so far", { exact: true }).inputValue();
  await table.press("Close");
  await table.play("draw", "draw");
  await page.goto(link);
  await table.shows(after(start, ["draw"]));
  await table.press("Canfield, choose a game", "Resume Canfield, Deal 7");
  await table.shows(after(start, ["draw", "draw", "draw"]));
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily deal follows the local date, and the calendar shows the win", async ({ table, page }) => {
    await page.clock.setFixedTime("2026-03-09T20:00:00Z");
    await table.open("#canfield");
    await table.press("Daily");
    await expect(table.button("11 March 2026")).toBeDisabled();
    await table.press("Play today's deal");
    await expect(page).toHaveURL(/daily\/2026-03-10$/);

    const line = solution(deal("canfield", "--daily", "2026-03-09"));
    await table.open(`#canfield/daily/2026-03-09&moves=${line.slice(0, -1).join(",")}`);
    await table.play(line.at(-1));
    await table.press("Share");
    const result = /^Fairdeal · Canfield · Daily, 9 Mar 2026\nWon with help in 0:00, \d+ moves\n.*\n\S+03-09$/;
    await expect(page.getByLabel("Message", { exact: true })).toHaveValue(result);
    await table.press("Close", "Daily");
    await expect(table.button("9 March 2026, won")).toBeVisible();
    await expect(page.getByRole("dialog")).toContainText(/1\s*Day streak/);
    await table.press("Previous month", "14 February 2026");
    await table.shows(deal("canfield", "--daily", "2026-02-14"));
  });
});
