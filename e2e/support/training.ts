// A made-up year of Canfield: puzzles, reviews and deals of a player who improves, and is weak on the threes.
import { readFileSync } from "node:fs";
import type { Table } from "./table";

const DAY = 86_400_000;
const THEME_HANDICAP: Record<string, number> = { threes: 260, bury: -300 };

function yearOfPlay(now: number): object {
  let state = 22;
  const random = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const file = readFileSync("crates/learn/data/canfield-puzzles.txt", "utf8");
  const puzzles = file.trim().split("\n").slice(1, 331);
  const lines = [];
  const records = [];
  for (const [day, puzzle] of puzzles.entries()) {
    const [id, , theme] = puzzle.split(" ");
    const rating = Math.round(1000 + 1.4 * day + 200 * random());
    const at = now - (puzzles.length - day) * DAY;
    const lead = 1250 + 1.4 * day - rating - (THEME_HANDICAP[theme] ?? 0);
    const solved = random() < 1 / (1 + 10 ** (-lead / 400));
    const isQueued = !solved && day > puzzles.length - 14;
    const due = isQueued ? new Date(at + 3 * DAY).toISOString().slice(0, 10) : "-";
    lines.push(`puzzle ${id} ${at} 0 ${due} ${theme} ${rating} 100 ${Number(solved)}`);
    if (day % 4 === 0) lines.push(`review ${at} ${day + 1} 40 ${Math.floor(random() * (9 - day / 60))}`);
    const win = random() < 0.3 + day / 900 ? { seconds: 300, moves: 120, own: true } : undefined;
    records.push({ deal: day + 1, game: "canfield", origin: String(day + 1), at, win });
  }
  const other = [["training:canfield", JSON.stringify({ version: 3, data: lines })]];
  const learning = [{}, { lessons: [1, 2, 3, 4, 5, 6] }];
  const settings = { tip_dismissed: true };
  return { format: "fairdeal", version: 3, settings, games: [], records, seen: [], learning, set_aside: [], other };
}

export async function importYearOfPlay(table: Table): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(yearOfPlay(Date.now())));
  await table.press("Settings");
  await table.page.getByLabel("Import").setInputFiles({ name: "year.json", mimeType: "application/json", buffer });
  await table.page.getByText("Imported").waitFor();
  await table.press("Close");
}

/** Presses a button that has a second line, by its first. */
export async function choose(table: Table, label: string | RegExp): Promise<void> {
  await table.page.locator("dialog").getByRole("button", { name: label }).first().click();
  await table.settled();
}
