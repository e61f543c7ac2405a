import { readdirSync, readFileSync } from "node:fs";
import { cardName, fixture, pile, scene } from "../support/positions";
import { after, fairdeal, legalMoves, solution } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

const input = (name) => readFileSync(fixture(`input/${name}`), "utf8");

test("it reads positions as people write them, and says what is wrong with the rest", async ({ table, page }) => {
  await table.open("#analysis");
  const [paste, text] = [page.getByLabel("Paste a position"), page.getByLabel("Position as text", { exact: true })];
  for (const name of readdirSync(fixture("input")).filter((file) => /^(british|canfield)-/.test(file))) {
    await paste.fill(input(name));
    await expect(text, name).toHaveValue(input(`${name.split("-")[0]}.txt`));
  }
  await paste.fill(input("bad-duplicate.txt"));
  await expect(page.getByRole("dialog")).toContainText("7H appears twice and AC is missing");
  const buffer = Buffer.from(`\ufeff${input("british-symbols.txt")}`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "deal.txt", mimeType: "text/plain", buffer });
  await expect(text).toHaveValue(input("british.txt"));
});

test("it judges every legal move, and steps through the solution", async ({ table, page }) => {
  const start = scene("whole-game");
  await table.open("#analysis");
  await page.getByLabel("Paste a position").fill(start);
  await expect(page.getByRole("dialog")).toContainText("Winnable, in");
  const verdicts = fairdeal(
    ["solve", "-"],
    legalMoves(start)
      .map((move) => after(start, [move]))
      .join(""),
  );
  const expected = verdicts.map(({ verdict }) => (verdict === "winnable" ? /Keeps the win$/ : /Loses$/));
  await expect(page.getByRole("list", { name: "Legal moves" }).getByRole("listitem")).toHaveText(expected);
  await table.press("Step through the solution", "Step forward", "Step forward", "Play from here");
  await expect(page).toHaveURL(/#position=/);
  await table.reload();
  await table.shows(after(start, solution(start).slice(0, 2)));
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a deal is entered card by card, copied as a link and played", async ({ table, page }) => {
    const start = input("british.txt");
    await table.open("#analysis");
    await page.getByText("Enter it card by card").click();
    const deck = page.getByRole("group", { name: "Unused cards" });
    await deck.getByRole("button", { name: "King of spades" }).click();
    await table.press("Take back a card");
    for (const card of [..."12345678"].flatMap((column) => pile(start, column))) {
      await deck.getByRole("button", { name: cardName(card) }).dispatchEvent("click");
    }
    await expect(page.getByLabel("Paste a position")).toHaveValue(start);
    await expect(page.locator(".verdict")).toBeInViewport();
    await table.press("Copy link to the position");
    await expect(page.getByText("Copied.")).toBeVisible();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await table.shows(start);
  });
});
