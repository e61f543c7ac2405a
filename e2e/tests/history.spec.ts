// Back and Forward, and keeping the player's place through a reload or a look at the rules.
import type { Page } from "@playwright/test";
import { after, blunder, deal } from "../support/programs";
import { expect, type Table, test } from "../support/table";

const entries = (page: Page) => page.evaluate(() => history.length);
const rulesHeading = (page: Page) => page.getByRole("heading", { name: /^How to play/ });
const timeline = (page: Page) => page.getByRole("slider", { name: "Timeline" });

async function readRules({ page }: Table) {
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(rulesHeading(page)).toBeInViewport();
  await expect(page.locator("#rules")).toBeFocused();
}

async function backToTheTable({ page, root }: Table) {
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page).not.toHaveURL(/#rules$/);
  await expect(root).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator("#app :focus")).toBeInViewport();
}

test("moves add no history, and a sheet that is closed leaves none behind", async ({ table, page }) => {
  await table.open("#canfield/7");
  const before = await entries(page);
  await table.play("draw", "draw");
  await table.press("Undo", "Redo", "Reset");
  expect(await entries(page)).toBe(before);
  await table.press("Settings", "Close");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back closes a sheet, and Forward opens it again", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  await table.press("Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.shows(after(deal("canfield", "7"), ["draw"]));
  await page.goForward();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});

test("Back leaves a lesson for the game, and Forward returns to it", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  await table.press("First lesson");
  await expect(page).toHaveURL(/#canfield\/lesson\/1$/);
  const task = await table.cards();
  await page.goBack();
  await table.shows(after(deal("canfield", "7"), ["draw"]));
  await expect(page).toHaveURL(/#canfield\/7$/);
  await page.goForward();
  await expect.poll(() => table.cards()).toEqual(task);
});

test("Back leaves a review, and Forward returns to it", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw", "draw");
  await table.press("Coach", "Review this game");
  await expect(timeline(page)).toBeVisible();
  await page.goBack();
  await expect(timeline(page)).toHaveCount(0);
  await table.shows(after(deal("canfield", "7"), ["draw", "draw"]));
  await page.goForward();
  await expect(timeline(page)).toBeVisible();
});

test("the address, the title and the rules follow the game, there and back", async ({ table, page }) => {
  const isAt = async (game: string, name: string) => {
    await expect(page).toHaveURL(new RegExp(`/${game}/#${game}/`));
    await expect(page).toHaveTitle(new RegExp(`^${name} Solitaire`));
    await expect(rulesHeading(page)).toHaveText(`How to play ${name} Solitaire`);
    await expect(table.button(`${name}, choose a game`)).toBeVisible();
  };
  await table.open("canfield/#canfield/7");
  await table.play("draw");
  await table.press("Canfield, choose a game");
  await page.getByRole("button", { name: /^British Canister/ }).click();
  await isAt("british-canister", "British Canister");
  await page.goBack();
  await isAt("canfield", "Canfield");
  await table.shows(after(deal("canfield", "7"), ["draw"]));
  await page.goForward();
  await isAt("british-canister", "British Canister");
});

test("the rules open in the same document, take no shortcuts, and Back leaves them", async ({ table, page }) => {
  await table.open("#canfield/7");
  await page.evaluate("window.isSameDocument = true");
  await readRules(table);
  await expect(page).toHaveURL(/\/canfield\/#rules$/);
  const picture = page.getByRole("img", { name: /^The layout of/ });
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  for (const key of "dn") await page.keyboard.press(key);
  await page.goBack();
  await expect(table.root).toBeInViewport({ ratio: 0.99 });
  await table.shows(deal("canfield", "7"));
  await page.goForward();
  await expect(rulesHeading(page)).toBeInViewport();
  expect(await page.evaluate("window.isSameDocument")).toBe(true);
});

test.describe("when another game's page cannot be fetched", () => {
  test.use({ tolerated: /Failed to load resource/ });

  test("a link stands in for its rules", async ({ table, page }) => {
    await table.open("canfield/");
    await page.route("**/canister/", (route) => route.abort());
    await page.evaluate("location.hash = '#canister/1'");
    await expect(page).toHaveTitle(/^Canister/);
    await expect(rulesHeading(page)).toHaveCount(0);
    await expect(page.getByRole("link", { name: "How to play Canister" })).toHaveAttribute("href", /canister\.html$/);
    await page.unrouteAll();
    await readRules(table);
  });
});

/** Each gets to a place, and gives what else besides the cards must be there. */
const PLACES: Record<string, (table: Table) => Promise<string | RegExp>> = {
  "a game": async (table) => {
    await table.open("#canfield/7");
    await table.play("draw", "draw");
    return "2 moves";
  },
  "a win card": async (table) => {
    await table.openScene("finish-british");
    await table.press("Auto-complete");
    return "You won!";
  },
  "a lesson's second task": async (table) => {
    await table.open("#british-canister/lesson/1");
    await table.press("Skip");
    return / 2 of \d/;
  },
  "a puzzle's moves": async (table) => {
    await table.open("#canfield/puzzle/8k6p3m");
    await table.button("Skip").waitFor();
    await table.play("KH-4");
    await expect(table.card("KH")).toHaveAttribute("data-in", "4");
    return "Skip";
  },
  "a review": async (table) => {
    const moves = blunder(deal("british-canister", "--daily", "2026-01-04"));
    await table.open(`#british-canister/daily/2026-01-04&moves=${moves}`);
    await table.press("Coach", "Review this game");
    await expect(table.page.locator(".marks .unwinnable")).toHaveCount(1);
    await expect(table.page.locator(".messages")).not.toContainText("Reviewing");
    await timeline(table.page).press("End");
    return "Play from here";
  },
  "the demonstration": async (table) => {
    await table.open("#canfield/demo");
    await timeline(table.page).fill("3");
    return "3 moves";
  },
  "the analysis board": async (table) => {
    await table.open("#analysis");
    await table.press("King of spades", "7 of hearts");
    return "Paste";
  },
};

for (const [name, reach] of Object.entries(PLACES)) {
  test(`a look at the rules and a reload both keep ${name}`, async ({ table, page }) => {
    const sign = page.locator("#app").getByText(await reach(table), { exact: true });
    await expect(sign).toBeVisible();
    const cards = await table.cards();
    await readRules(table);
    await backToTheTable(table);
    await expect(sign).toBeVisible();
    expect(await table.cards()).toEqual(cards);
    await table.reload();
    await expect(sign).toBeVisible();
    await expect.poll(() => table.cards()).toEqual(cards);
  });
}

test("the clock stops for the rules and for a pause, and a reload keeps it", async ({ table, page }) => {
  await page.clock.install({ time: 0 });
  await table.open("canfield/#canfield/7");
  await page.clock.pauseAt(3_600_000);
  await table.play("draw");
  await page.clock.runFor(25_100);
  await readRules(table);
  await page.clock.runFor(60_000);
  await backToTheTable(table);
  await expect(page.getByRole("timer")).toHaveText("0:25");
  await page.locator(".meter .pause").click();
  await page.clock.runFor(60_000);
  await page.keyboard.press("Escape");
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText("0:30");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:30");
});
