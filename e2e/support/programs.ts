// The programs that tests run: Fairdeal's own binary, as the judge of the rules, and browsers.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const BINARY = process.env.FAIRDEAL_BINARY ?? path.join(ROOT, "target/release/fairdeal");

function onPath(...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => directories.map((directory) => path.join(directory, name))).find(existsSync);
}

/** Undefined leaves Playwright to use the Chromium that it installed. */
export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
/** The same engine with no window around each test, which takes a quarter less time. */
export const HEADLESS_CHROMIUM = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? CHROMIUM;
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** Preferences that keep it from calling home while it starts. */
export const QUIET_FIREFOX = {
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
};

interface Reply {
  position: string;
  moves: string[];
  verdict: string;
  cards_up: number;
}

/** Runs a command with `--json`, and gives one reply for each position. */
export function fairdeal(args: string[], input = ""): Reply[] {
  const output = execFileSync(BINARY, [...args, "--json"], {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Reply);
}

export const deal = (...args: string[]): string => fairdeal(["deal", ...args])[0].position;
export const solution = (position: string): string[] => fairdeal(["solve", "-"], position)[0].moves;
export const legalMoves = (position: string): string[] => fairdeal(["moves", "-"], position)[0].moves;
export const after = (position: string, moves: string[]): string =>
  fairdeal(["replay", "-", ...moves], position)[0].position;

/** The start of a winning line, and then a move that the solver proves to lose. */
export function blunder(position: string): string[] | undefined {
  const line = solution(position);
  for (let count = 1; count < line.length; count++) {
    const here = after(position, line.slice(0, count));
    const moves = legalMoves(here);
    const successors = moves.map((move) => after(here, [move])).join("");
    const losing = fairdeal(["solve", "-", "--time", "50ms"], successors).findIndex((r) => r.verdict === "unwinnable");
    if (losing >= 0) return [...line.slice(0, count), moves[losing]];
  }
  return undefined;
}
