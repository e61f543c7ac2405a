// Nothing is lost: to a reload, another tab, bad storage or a bad file.
import { readFileSync } from "node:fs";
import { address, fixture, scene } from "../support/positions";
import { after, deal } from "../support/programs";
import { expect, Table, test } from "../support/table";

const drawn = (number, count) => after(deal("canfield", number), Array(count).fill("draw"));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function figure(table: Table, name: string) {
  const row = table.page.getByRole("row").filter({ has: table.page.getByRole("rowheader", { name, exact: true }) });
  return row.getByRole("cell").first().innerText();
}

test("each game is kept apart, and a displaced one can be taken up again", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  await table.openScene("return");
  await table.play("KS-6");
  await table.open("#canfield");
  await table.shows(drawn("7", 1));
  await table.press("New game");
  await expect(page).toHaveURL(/easy\/1$/);
  await table.press("Canfield, choose a game", "Resume Canfield, Deal 7");
  await table.shows(drawn("7", 1));
  await table.open(address(scene("return")));
  await table.shows(after(scene("return"), ["KS-6"]));
});

test("two tabs keep their own games, and follow each other in the same one", async ({ table, context }) => {
  const other = new Table(await context.newPage());
  await table.open("#canfield/1");
  await other.open("#canfield/2");
  await table.play("draw");
  await other.play("draw", "draw");
  for (const [tab, position] of [
    [table, drawn("1", 1)],
    [other, drawn("2", 2)],
  ] as const) {
    await tab.reload();
    await tab.shows(position);
  }
  await other.open("#canfield/1");
  await other.shows(drawn("1", 1));
  await other.play("draw");
  await table.shows(drawn("1", 2));
  await table.press("Statistics");
  expect(await figure(table, "Played")).toBe("2");
});

test("a win is saved with its move, counts once, and is told apart from an aided one", async ({ table, context }) => {
  const closed = new Table(await context.newPage());
  await closed.openScene("finish-british");
  await closed.press("Auto-complete");
  await closed.page.close();

  await table.openScene("finish-british");
  await table.press("Auto-complete", "Undo", "Redo", "Reset", "Auto-complete");
  await table.openScene("return");
  await table.winByHints();
  await table.reload();
  await table.press("Statistics");
  const names = ["Played", "Won unaided", "Won with help", "Streak", "Fewest moves"];
  expect(await Promise.all(names.map((name) => figure(table, name)))).toEqual(["2", "1", "1", "2", "–"]);
  await table.button("Replay British Canister, Custom deal").first().click();
  await table.shows(scene("return"));
});

test("a damaged save is set aside, and newer data is left intact", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  const newer = '{"version":99,"data":{}}';
  const damaged = await page.evaluate((settings) => {
    const key = Object.keys(localStorage).find((name) => name.includes(":game:"));
    localStorage["fairdeal:settings"] = settings;
    return (localStorage[key] = localStorage[key].slice(0, -20));
  }, newer);
  await table.reload();
  await table.says("damaged save was set aside");
  await table.says("newer version");
  await table.setting("Sounds");
  await table.play("draw");
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining([damaged, newer]));
});

const BAD_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, breakStorage] of Object.entries(BAD_STORAGE)) {
  test(`with storage ${state} the game plays, and says that it is not saved`, async ({ table, page }) => {
    await page.addInitScript(breakStorage);
    await table.open("#canfield/7");
    await table.says("not being saved");
    await table.press("Dismiss");
    await table.play("draw", "draw");
    await table.press("Undo");
    await table.shows(drawn("7", 1));
    await expect(page.getByText("Not being saved")).toBeVisible();
  });
}

test("an export imports whole, and a bad file changes nothing", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  await table.press("Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export")]);
  const exported = readFileSync(await download.path(), "utf8");
  const choose = (text) =>
    page
      .getByLabel("Import")
      .setInputFiles({ name: "data.json", mimeType: "application/json", buffer: Buffer.from(text) });

  const before = Object.keys(await stored(page)).sort();
  for (const [text, cause] of [
    [exported.slice(0, -9), "stops before its end"],
    ["{}", "not a Fairdeal export"],
    [exported.replace('"moves":"draw"', '"moves":"AS-9"'), "move 1, AS-9, is illegal"],
    [exported.replace('"version":3', '"version":4'), "newer version"],
  ]) {
    await choose(text);
    await expect(page.getByRole("dialog")).toContainText(cause);
    expect(Object.keys(await stored(page)).sort()).toEqual(before);
  }

  await page.evaluate(() => localStorage.clear());
  await choose(exported);
  await expect(page.getByRole("dialog")).toContainText("Imported your settings and 1 game.");
  await table.reload();
  await table.shows(drawn("7", 1));
});

test("what version 1 stored still opens", async ({ table, page }) => {
  await page.goto("rules/canfield.html");
  await page.evaluate(
    (entries) => Object.assign(localStorage, JSON.parse(entries)),
    readFileSync(fixture("saves/storage-1.json"), "utf8"),
  );
  await table.open("#canfield");
  await table.shows(drawn("7", 2));
  await expect(table.button("Redo")).toBeEnabled();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the browser is asked to keep storage only when the player says so", async ({ table, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = "yes"));
  });
  await table.openScene("finish-british");
  await table.press("Auto-complete", "Next deal");
  await table.says("Export a copy");
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await table.press("Ask to keep them");
  await table.says("agreed to keep");
});

test("a double click on Discard discards nothing", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.play("draw");
  await table.press("New game", "Canfield, choose a game");
  await table.button("Discard Canfield, Deal 7").dblclick();
  await table.press("Really discard Canfield, Deal 7");
  await expect(page.getByRole("dialog")).not.toContainText("Deal 7");
});

test("an installed app that fills the screen is not warned about its storage", async ({ table, page }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.replace("(display-mode: fullscreen)", "all"));
    navigator.storage.persisted = async () => !(document.body.dataset.checked = "yes");
  });
  await table.openScene("finish-british");
  await table.press("Auto-complete", "Next deal");
  await page.locator("[data-checked]").waitFor();
  await table.press("More", "Close");
  await expect(page.locator(".notice")).toHaveCount(0);
});
