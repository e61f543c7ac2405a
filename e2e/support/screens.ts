// Every screen of the site, and how to reach it.
import type { Table } from "./table";

type Visit = (table: Table) => Promise<unknown>;

const panel =
  (...buttons: string[]): Visit =>
  async (table) => {
    await table.page.keyboard.press("Escape");
    await table.open("#canfield/daily/2026-01-01");
    await table.press(...buttons);
  };

export const SCREENS: Record<string, Visit> = {
  "first-visit": (table) => table.open("#british-canister/easy/1"),
  hint: async (table) => {
    await table.open("#canfield/easy/1&moves=draw,draw");
    await table.hint();
  },
  selection: async (table) => {
    await table.openScene("return");
    await table.click("KS");
  },
  "stuck-and-alert": async (table) => {
    await table.openScene("stuck");
    await table.play("draw");
    await table.open("#klondike");
    await table.says("no such game");
  },
  review: async (table) => {
    await table.press("Dismiss", "Review");
    await table.says("never be won");
  },
  won: async (table) => {
    await table.openScene("finish");
    await table.press("Auto-complete");
  },
  games: async (table) => {
    await panel("Canfield, choose a game")(table);
    await table.page.getByText("Custom game:").click();
  },
  daily: panel("Daily"),
  coach: panel("Coach"),
  statistics: panel("Statistics"),
  settings: panel("Settings"),
  more: panel("More"),
  share: panel("More", "Share"),
  keys: panel("More", "Keyboard shortcuts"),
  analysis: async (table) => {
    await panel("More", "Analysis board", "Use the table")(table);
    await table.page.getByText("Enter it card by card").click();
  },
};
