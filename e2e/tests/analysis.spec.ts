// The analysis board, lessons and puzzles. What needs no browser is tested in crates/app.
import { readdirSync, readFileSync } from "node:fs";
import { cardName, fixture, pile, scene } from "../support/positions";
import { after, blunder } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

const input = (name) => readFileSync(fixture(`input/${name}`), "utf8");

test("it reads positions as people write and save them, and says what is wrong with the rest", async ({
  table,
  page,
}) => {
  await table.open("#analysis");
  await table.press("Paste");
  const paste = page.getByLabel("Paste a position");
  const fromFile = (buffer) =>
    page.getByLabel("Open a file").setInputFiles({ name: "deal.txt", mimeType: "text/plain", buffer });
  const analyse = async (position) => {
    await table.press("Analyse");
    await table.shows(position);
    await table.press("Paste");
  };
  for (const name of readdirSync(fixture("input")).filter((file) => /^(british|canfield)-/.test(file))) {
    await paste.fill(input(name));
    await expect(page.getByRole("dialog"), name).toContainText("Ready to analyse");
    await analyse(input(`${name.split("-")[0]}.txt`));
  }
  await paste.fill(input("bad-duplicate.txt"));
  await expect(page.getByRole("dialog")).toContainText(
    "The 7 of hearts appears more than once. The Ace of clubs is missing.",
  );
  await fromFile(Buffer.from(`\ufeff${input("british-symbols.txt")}`, "utf16le"));
  await expect(paste).toHaveValue(/♥/);
  await analyse(input("british.txt"));
  await fromFile(Buffer.from(input("canfield.txt"), "utf16le"));
  await expect(paste).toHaveValue(/R\0?e\0?s/);
  await analyse(input("canfield.txt"));
});

test("cards move freely on it, and show which moves keep the win", async ({ table, page }) => {
  const [start, moves] = [scene("whole-game"), blunder(scene("whole-game"))];
  await table.open("#analysis");
  await table.press("Paste");
  await page.getByLabel("Paste a position").fill(start);
  await table.press("Analyse");
  await table.play(...moves.slice(0, -1));
  await expect(page.locator(".card.winnable").first()).toHaveAccessibleDescription(/keeps the win/);
  await table.drag(moves.at(-1));
  await table.says("Not winnable");
  await table.reload();
  await table.shows(after(start, moves));
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a deal is placed card by card across a reload, copied as a link and played", async ({ table, page }) => {
    const start = input("british.txt");
    await table.open("#analysis");
    const keypad = page.getByRole("group", { name: "Unused cards" });
    const where = await keypad.boundingBox();
    await table.press("King of spades", "Undo");
    for (const [index, card] of [..."12345678"].flatMap((column) => pile(start, column)).entries()) {
      await keypad.getByRole("button", { name: cardName(card) }).dispatchEvent("click");
      if (index === 20) await table.reload();
    }
    expect(await keypad.boundingBox()).toEqual(where);
    await table.press("Analyse", "More", "Share", "Copy link to the position");
    await expect(page.getByText("Copied.")).toBeVisible();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page).toHaveURL(/#position=/);
    await table.shows(start);
  });

  test("nothing of Learn is fetched until it is opened, and a puzzle refutes a wrong move", async ({ table, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await table.open("#canfield");
    await expect(table.root).toHaveAttribute("data-outlook", "winnable");
    expect(
      fetched.filter((url) => /learn\/|large-print|back-(fan|star|tartan)|cloth-(blue|wine|slate)/.test(url)),
    ).toEqual([]);

    await table.open("#canfield/puzzle/8k6p3m");
    await expect(page.getByRole("group", { name: "The cards that are face down" })).toBeVisible();
    const before = await table.cards();
    await table.play("KH-F");
    await expect(page.locator(".message.wrong")).toBeVisible();
    await table.press("Take it back");
    await expect.poll(() => table.cards()).toEqual(before);
    await table.play("KH-4", "QS-4", "KD-F");
    await table.press("Next puzzle");
    await expect(page).toHaveURL(/puzzle\/(?!8k6p3m)/);
  });
});

test("a lesson is played by keyboard", async ({ table, page }) => {
  await table.open();
  await table.button("First lesson").press("Enter");
  await expect(page.getByText(/^Lesson 1: /)).toBeVisible();
  for (const card of ["AH", "2H", "3H"]) {
    await page.keyboard.press(await table.card(card).getAttribute("data-in"));
    await page.keyboard.press("f");
  }
  await table.button("Next").press("Enter");
  await expect(page.getByText(/^Lesson 1: .* 2 of/)).toBeVisible();
});
