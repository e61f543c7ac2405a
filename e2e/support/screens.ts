// Every screen of the site, and how to reach it.
import { scene } from "./positions";
import { blunder, deal, solution } from "./programs";
import type { Table } from "./table";
import { choose, importYearOfPlay } from "./training";

type Visit = (table: Table) => Promise<unknown>;

const DAILY = "#canfield/daily/2026-01-04";
const daily = (): string => deal("canfield", "--daily", "2026-01-04");

const panel =
  (...buttons: string[]): Visit =>
  async (table) => {
    await table.uncover();
    await table.open(DAILY);
    await table.press(...buttons);
  };

/** In order: some carry on from the one before. */
export const SCREENS: Record<string, Visit> = {
  "first-visit": (table) => table.open(),
  canister: async (table) => {
    await table.press("Got it");
    await table.hint();
  },
  canfield: async (table) => {
    await table.open(`${DAILY}&moves=${solution(daily()).slice(0, 45).join(",")}`);
    await table.says(/^$/);
  },
  hint: (table) => table.hint(),
  stock: async (table) => {
    await table.setting("Show the stock");
    await table.hint();
  },
  superior: async (table) => {
    await table.open("#superior-canfield/easy/1");
    await table.button("Superior Canfield, choose a game").waitFor();
    await table.hint();
  },
  "by-menu": async (table) => {
    await table.setting("Show the stock");
    await table.openScene("return");
    await table.press("Move by menu");
    await table.click("KS");
  },
  "stuck-and-notice": async (table) => {
    await table.press("Move by menu");
    await table.openScene("stuck");
    await table.play("draw");
    await table.open("#klondike");
    await table.says("no such game");
  },
  review: async (table) => {
    await table.press("Dismiss");
    await table.open(`${DAILY}&moves=${blunder(daily())?.join(",")}`);
    await table.press("Coach", "Review this game");
    await table.page.locator(".marks .unwinnable").waitFor();
    await table.page.locator(".messages").getByText("Reviewing").waitFor({ state: "detached" });
  },
  won: async (table) => {
    await table.openScene("finish");
    await table.press("Auto-complete");
    await table.is("won");
  },
  "storage-warning": async (table) => {
    await table.press("Next deal");
    await table.says("Export a copy");
  },
  casino: async (table) => {
    await table.press("Dismiss");
    await table.open("#canfield/casino/11");
    await table.says("One pass");
  },
  "casino-hint": async (table) => {
    await table.play("draw");
    await table.hint();
  },
  "casino-end": async (table) => {
    await table.play("draw");
    await table.press("Cash out");
    await table.page.getByRole("cell", { name: "Thinking" }).first().waitFor({ state: "detached" });
  },
  "casino-statistics": (table) => table.press("More", "Statistics"),
  lesson: async (table) => {
    await table.uncover();
    await table.open("#british-canister/lesson/3");
    await table.button("Skip").waitFor();
  },
  puzzle: async (table) => {
    await table.open("#canfield/puzzle/8k6p3m");
    await table.says("of diamonds");
    await table.button("Skip").waitFor();
  },
  placing: async (table) => {
    await table.open("#british-canister/7");
    await table.open("#analysis");
    await table.press("King of spades", "7 of hearts");
  },
  paste: async (table) => {
    await table.press("Paste");
    await table.page.getByLabel("Paste a position").fill(scene("whole-game"));
    await table.page.getByText("Ready to analyse").waitFor();
  },
  analysis: async (table) => {
    await table.press("Analyse");
    await table.says("Winnable, in");
  },
  games: async (table) => {
    await panel("Canfield, choose a game")(table);
    await table.page.getByText("Custom game:").click();
  },
  daily: panel("Daily"),
  learn: async (table) => {
    await panel("Learn")(table);
    await table.page.getByText("1. First moves").waitFor();
  },
  themes: (table) => choose(table, "Themes"),
  "try-again": async (table) => {
    await table.uncover();
    await importYearOfPlay(table);
    await table.press("Learn");
    await choose(table, "To try again");
  },
  progress: async (table) => {
    await table.press("Back");
    await choose(table, "Your progress");
  },
  coach: panel("Coach"),
  statistics: panel("More", "Statistics"),
  settings: panel("Settings"),
  more: panel("More"),
  share: panel("More", "Share"),
  keys: panel("More", "Keyboard shortcuts"),
  paused: async (table) => {
    await panel()(table);
    await table.play("draw");
    await table.press("Pause the clock");
  },
};
