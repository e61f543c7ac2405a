// A player with months of daily wins behind them.
import type { Page } from "@playwright/test";

const DAY = 86_400_000;

/** Stores a win of each daily from `first` to `last`, but for those `missed`. It shows after a reload. */
export async function storeWins(page: Page, game: string, first: string, last: string, missed: string[] = []) {
  const entries: [string, string][] = [];
  for (let at = Date.parse(first); at <= Date.parse(last); at += DAY) {
    const daily = new Date(at).toISOString().slice(0, 10);
    const data = { deal: at, game, daily, at, win: { seconds: 300, moves: 120 } };
    if (!missed.includes(daily)) entries.push([`fairdeal:record:${at}`, JSON.stringify({ version: 2, data })]);
  }
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
}
