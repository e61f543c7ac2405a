// Hints, the outlook, review and solutions, with the real solver in its worker.
import { parts } from "../support/positions";
import { after, blunder, deal, solution } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

for (const game of ["british-canister", "canfield"]) {
  test(`${game}: the review names the losing move, and going back wins`, async ({ table, page }) => {
    // Sundays are hardest, and so have losing moves to offer.
    const sundays = ["04", "11", "18", "25"].map((day) => `2026-01-${day}`);
    let date: string, moves: string[];
    for (date of sundays) if ((moves = blunder(deal(game, "--daily", date)))) break;
    const start = deal(game, "--daily", date);
    await table.open(`#${game}/daily/${date}`);
    await table.play(...moves);
    await expect(table.root).toHaveAttribute("data-outlook", "unwinnable");
    await table.press("Hint");
    await table.says("can no longer be won");

    await table.press("Back to the last winnable position");
    await table.shows(after(start, moves.slice(0, -1)));
    await table.press("Redo");
    await table.shows(after(start, moves));

    await table.press("Coach", "Review this game");
    await table.says(`ove ${moves.length} lost`);
    await expect(page.locator(".marks .unwinnable")).toHaveCount(1);
    await page.getByRole("slider", { name: "Timeline" }).fill(String(moves.length - 1));
    await table.says(`Better than move ${moves.length}: `);
    await table.press("Play from here");
    await table.shows(after(start, moves.slice(0, -1)));
    await table.winByHints();
  });
}

test("a hint lights up its card, and says what it is for", async ({ table }) => {
  await table.open("#british-canister/hard/3&moves=AS-F");
  const [card] = parts(await table.hint());
  await expect(table.card(card)).toHaveClass(/hinted/);
  await table.says(/Plan: free .* \(1 of \d+\)\. .* That frees \w+ of \w+/);
});

test("under No peeking the outlook is a chance", async ({ table, page }) => {
  await table.open("#canfield/easy/1");
  await table.setting("No peeking");
  await table.setting("Show the outlook", "Coach");
  await expect(page.getByText(/^Chance about \d in 10/)).toBeVisible();
  // The base card is showing, and need not wait for a look at the stock.
  expect(await table.hint()).toBe("8D-F");
});

test("the outlook is off until it is turned on", async ({ table, page }) => {
  await table.openScene("whole-game");
  await expect(table.root).toHaveAttribute("data-outlook", "winnable");
  await expect(page.getByText("Still winnable")).toHaveCount(0);
  await table.setting("Show the outlook", "Coach");
  await expect(page.getByText("Still winnable")).toBeVisible();
});

test("a lost deal is explained, with its blocked cards marked", async ({ table, page }) => {
  await table.openScene("stuck-british");
  await table.press("Hint");
  await table.says(/This deal cannot be won\. \w+/);
  await expect(page.locator(".card.marked").first()).toBeVisible();
});

test("a solution steps, plays, pauses and is taken up, leaving the game alone until then", async ({ table, page }) => {
  const start = await table.openScene("whole-game");
  const line = solution(start);
  await page.clock.install();
  await table.press("Coach", "Show a solution from the deal", "Step forward", "Step forward", "Step back");
  await table.shows(after(start, line.slice(0, 1)));
  await table.press("Close");
  await table.shows(start);

  await table.press("Coach", "Show a solution from here", "Play");
  await page.clock.runFor(3000);
  await table.press("Pause");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const paused = Number(await timeline.inputValue());
  await page.clock.runFor(3000);
  expect(paused).toBeGreaterThan(0);
  await table.press("Play from here");
  await table.shows(after(start, line.slice(0, paused)));
});

test("the table never waits for the solver, nor shows its answer to an earlier position", async ({
  table,
  page,
  context,
}) => {
  const { promise: released, resolve: release } = withResolvers();
  await context.route("**/solver_bg.wasm", (route) => released.then(() => route.continue()));
  const start = deal("british-canister", "--daily", "2026-01-04");
  const moves = blunder(start);
  await table.open(`#british-canister/daily/2026-01-04&moves=${moves.slice(0, -1).join(",")}`);
  await table.press("Hint");
  await table.says("Thinking…");
  await table.play(moves.at(-1));
  await table.shows(after(start, moves));
  release();
  await page.locator('[data-outlook]:not([data-outlook="thinking"])').waitFor();
  expect(await table.root.getAttribute("data-outlook")).toBe("unwinnable");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

for (const file of ["worker.js", "solver_bg.wasm"]) {
  test.describe(`without ${file}`, () => {
    test.use({ tolerated: /Failed to load|fetch/ });
    test("play goes on with plain hints, and the solver comes back", async ({ table, context }) => {
      await context.route(`**/${file}`, (route) => route.abort());
      await table.openScene("finish-british");
      await table.hint();
      await table.says("Only a suggestion");
      await expect(table.root).toHaveAttribute("data-outlook", "unknown");
      await table.play(await table.hint());
      await context.unrouteAll();
      await table.hint();
      await expect(table.root).toHaveAttribute("data-outlook", "winnable");
    });
  });
}

for (const deal of ["british-canister/hard/3", "canfield/daily/2026-12-29"]) {
  test(`${deal}: on a phone every hint fits in two lines, and Draw to it plays its draws`, async ({ table, page }) => {
    await page.setViewportSize(PHONE);
    await table.open(`#${deal}`);
    const lines = (text: Element) => text.clientHeight / parseFloat(getComputedStyle(text).lineHeight);
    let runs = 0;
    for (let hints = 0; hints < 40; hints++) {
      const move = await table.hint();
      await expect(page.locator(".message > p")).not.toBeEmpty();
      expect(await page.locator(".message > p").evaluate(lines)).toBeLessThan(2.6);
      if (await table.button("Draw to it").isVisible()) {
        await table.press("Draw to it");
        await expect(table.root).toHaveAttribute("data-hint", /-/);
        runs++;
      } else {
        await table.play(move);
      }
    }
    expect(runs > 0).toBe(deal.startsWith("canfield"));
  });
}
