// Positions as text: the reference scenes, and what a table should show of one.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./programs";

/** Each game has a demonstration. */
export const GAMES = readdirSync(path.join(ROOT, "crates/learn/data"))
  .filter((name) => name.endsWith("-demo.json"))
  .map((name) => path.basename(name, "-demo.json"));
const SUITS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

export const fixture = (name: string): string => path.join(ROOT, "fixtures", name);
export const cardName = (card: string): string => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
export const address = (position: string): string => `#position=${encodeURIComponent(position)}`;

export function scene(name: string): string {
  const scenes = readFileSync(fixture("scenes.txt"), "utf8").split(/^(?=Game:)/m);
  const found = scenes.find((text) => text.includes(`# scene: ${name}\n`));
  if (!found) throw new Error(`there is no scene ${name}`);
  return found;
}

export function pile(position: string, label: string): string[] {
  return new RegExp(`^${label}:(.*)$`, "m").exec(position)?.[1].split(" ").filter(Boolean) ?? [];
}

/** The face-up cards of each pile that has any, bottom first, under their `data-pile` names. */
export function faceUp(position: string): Record<string, string[]> {
  const isOpen = /^Game: superior-canfield|reserve=open/m.test(position);
  const piles: [string, string[]][] = [
    ..."12345678".split("").map((column): [string, string[]] => [column, pile(position, column)]),
    ...pile(position, "Foundations").map((top): [string, string[]] => [`F${top[1]}`, [top]]),
    ["reserve", pile(position, "Reserve").slice(isOpen ? 0 : -1)],
    ["waste", pile(position, "Waste").slice(-3)],
  ];
  return Object.fromEntries(piles.filter(([, cards]) => cards.length > 0));
}

/** A move's card, and the `data-pile` name of its destination. */
export function parts(move: string): [string, string] {
  const [card, to] = move.split("-");
  return [card, to === "F" ? `F${card[1]}` : to];
}
