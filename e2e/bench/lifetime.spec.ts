// A player with 100,000 results and 500 saved wins, at full speed. Times are the processor's, on the
// page's own thread, from the input to the end of the frame that shows it.
import { parts } from "../support/positions";
import { deal, solution } from "../support/programs";
import { expect, test } from "../support/table";
import { spread } from "./measure";

const HOUR = 3_600_000;
const START = deal("canfield", "1");
const WIN = solution(START);

/** The play that takes most room: plain shuffles, five a day, three in four won and one in ten resumed. */
function lifetime(): string {
  let began = Date.UTC(1970, 1);
  const records = Array.from({ length: 100_000 }, (_, index) => {
    began += (index % 5 ? HOUR / 6 : 22 * HOUR) + Math.floor((Math.random() * HOUR) / 6);
    const resumed = index % 10 === 1 ? [began + HOUR] : [];
    const seconds = 120 + (index % 480);
    const won = { at: (resumed[0] ?? began) + seconds * 1000, cards_up: 52, win: { seconds, moves: 150, own: true } };
    const [id, origin] = [52, 53].map((bits) => Math.ceil(Math.random() * (2 ** bits - 1)));
    const lost = { deal: id, game: "canfield", origin: `${origin}`, began, at: began, resumed, cards_up: 9 };
    return index % 4 ? { ...lost, ...won } : lost;
  });
  const moves = { start: START, moves: WIN.join(" "), cursor: WIN.length, won: true, played: true, millis: 300_000 };
  const games = Array.from({ length: 500 }, (_, index) => ({
    id: index + 1,
    game: "canfield",
    touched: index,
    ...moves,
  }));
  const settings = { casino_score: true, tip_dismissed: true, storage_warned: true };
  return JSON.stringify({ format: "fairdeal", version: 3, settings, games, records, seen: [], set_aside: [] });
}

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 1280, height: 800 } });

test("a lifetime of results", async ({ table, page }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "TaskDuration").value;
  };
  const samples: Record<string, number[]> = {};
  const time = async (what: string, input: () => Promise<unknown>) => {
    const before = await busy();
    await input();
    (samples[what] ??= []).push((await busy()) - before);
  };
  const open = async (what: string, name: string) => {
    const { x, y } = await table.button(name).boundingBox();
    await time(what, () => page.mouse.click(x + 10, y + 10));
    await table.press("Close");
  };

  await table.open("#canfield/2");
  await table.press("Settings");
  const file = { name: "lifetime.json", mimeType: "application/json", buffer: Buffer.from(lifetime()) };
  await time("importing", async () => {
    await page.getByLabel("Import").setInputFiles(file);
    await expect(page.getByRole("dialog")).toContainText("Imported", { timeout: 120_000 });
  });
  await table.press("Close");
  const stored = await page.evaluate(() => Object.entries(localStorage).flat().join(""));
  console.log(`stored: ${2 * stored.length} bytes as UTF-16, ${Buffer.byteLength(stored)} as UTF-8`);

  for (let visit = 0; visit < 5; visit++) {
    await table.reload();
    (samples["loading the page"] ??= []).push(await busy());
    await open("Statistics", "Statistics");
    await open("Daily", "Daily");
    await open("the picker", "Canfield, choose a game");
  }
  await table.open("#canfield/1");
  for (const [index, move] of WIN.entries()) {
    const targets = move === "draw" ? ["stock"] : parts(move);
    await table.click(...targets.slice(0, -1));
    const { x, y } = await table.point(targets.at(-1));
    await time(index === WIN.length - 1 ? "the winning move" : "a move", () => page.mouse.click(x, y));
  }
  await table.is("won");
  for (const [what, times] of Object.entries(samples)) console.log(`${what}: ${spread(times)}`);
});
