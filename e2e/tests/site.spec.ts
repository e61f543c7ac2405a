// The pages around the table: each game's own, the rules, and what shows before the game is up.
import { GAMES } from "../support/positions";
import { expect, test } from "../support/table";

const choose = (page, data) =>
  page.addInitScript((text) => localStorage.setItem("fairdeal:settings", text), JSON.stringify({ version: 1, data }));

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each game's page can be reached and read", async ({ page }) => {
    for (const game of GAMES) {
      await page.goto("./");
      await expect(page).toHaveTitle(/solitaire/);
      await page
        .getByRole("link", { name: /Solitaire$/ })
        .and(page.locator(`[href="${game}/"]`))
        .click();
      await expect(page).toHaveURL(`${game}/`);
      await expect(page).toHaveTitle(new RegExp(`^${game.replace("-", " ")} Solitaire`, "i"));
      await expect(page.getByRole("heading", { name: /^How to play/ })).toBeInViewport();
      await expect(page.getByRole("img", { name: /^The layout of/ })).toBeVisible();
      for (const name of ["Rules", "Strategy", /questions/i])
        await expect(page.getByRole("heading", { name }).first()).toBeVisible();
      await expect(page.getByRole("link", { name: "Send feedback" })).toHaveCount(0);
    }
  });
});

for (const [game, address] of [
  ["canfield", "rules/canfield.html"],
  ["british-canister", "british-canister/#rules"],
]) {
  test(`${game}: the rules lead to a demonstration on the table`, async ({ table, page }) => {
    await page.goto(address);
    await page.getByRole("link", { name: /demonstration/ }).click();
    const timeline = page.getByRole("slider", { name: "Timeline" });
    await expect(timeline).toBeInViewport();
    const dealt = await table.cards();
    await timeline.press("End");
    await expect.poll(() => table.cards()).not.toEqual(dealt);
  });
}

test("a first game waits for no diagram, lesson or look that it does not use", async ({ table, page }) => {
  const early: string[] = [];
  page.on("request", (request) => early.push(request.url()));
  // With the deck held back the game cannot come up, and all else that it waits for arrives.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/deck-*", (route) => held.then(() => route.continue()));
  await page.goto("canfield/", { waitUntil: "commit" });
  await expect(page.getByText("Shuffling")).toBeVisible();
  await page.waitForLoadState("load");
  expect(
    early.filter((url) => /diagram-|learn\/|offline|large-print|back-(?!lattice)|cloth-(?!green)/.test(url)),
  ).toEqual([]);

  release();
  await expect(table.pile("reserve")).toBeVisible();
  expect(early.filter((url) => url.includes("deck-"))).toHaveLength(1);
  await page.getByRole("img", { name: /^The layout of/ }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("img", { name: /^The layout of/ })).not.toHaveJSProperty("naturalWidth", 0);
});

test("a rules page follows the settings, and ignores those that it does not know", async ({ page }) => {
  await choose(page, { theme: "dark", cloth: "wine", back: "../no" });
  await page.goto("rules/canfield.html");
  const { theme, cloth, back } = await page.evaluate(() => ({ ...document.documentElement.dataset }));
  expect([theme, cloth, back]).toEqual(["dark", "wine", "lattice"]);
  await expect(page.getByRole("main")).toHaveCSS("background-color", /^rgb\(\d\d, \d\d, \d\d\)/);
});

test("white text can be read on every cloth in every theme", async ({ page }) => {
  await page.goto("rules/canfield.html");
  const contrasts = await page.evaluate(() => {
    const { dataset } = document.documentElement;
    const contrast = (colour) => {
      document.body.style.color = `var(${colour})`;
      const channels = getComputedStyle(document.body).color.match(/\d+/g);
      const [r, g, b] = channels.map((value) => ((Number(value) / 255 + 0.055) / 1.055) ** 2.4);
      return 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    };
    return ["light", "dark", "high-contrast"].flatMap((theme) =>
      ["green", "blue", "wine", "slate"].flatMap((cloth) => {
        Object.assign(dataset, { theme, cloth });
        return ["--felt", "--felt-light", "--bar", "--control"].map(contrast);
      }),
    );
  });
  expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
  expect(new Set(contrasts).size, "the colours differ").toBeGreaterThan(16);
});

for (const [lack, script] of [
  [":has()", "CSS.supports = (test) => !test.includes(':has')"],
  ["WebAssembly", "delete window.WebAssembly"],
]) {
  test(`a browser without ${lack} is told which ones will do`, async ({ table, page }) => {
    await page.addInitScript(script);
    await page.goto("canfield/");
    await expect(page.getByText(/too old.*Safari 16\.4/)).toBeVisible();
    await expect(page.getByRole("heading", { name: /^How to play/ })).toBeInViewport();
    await expect(table.root).toHaveCount(0);
  });
}
