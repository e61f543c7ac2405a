// The table as tests see it, and a `test` that fails on any console error or foreign request.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { address, faceUp, parts, scene } from "./positions";

export interface Point {
  x: number;
  y: number;
}

export const PHONE = { width: 360, height: 640 };

/** Runs in the page: the cards of each pile, bottom first. */
export function readCards(): Record<string, string[]> {
  const piles: Record<string, string[]> = {};
  const offset = (card: HTMLElement): number => {
    const { e: x, f: y } = new DOMMatrix(card.style.transform);
    return x + y;
  };
  const cards = [...document.querySelectorAll<HTMLElement>("[data-card]")].sort((a, b) => offset(a) - offset(b));
  for (const card of cards) (piles[card.dataset.in ?? ""] ??= []).push(card.dataset.card ?? "");
  return piles;
}

/** Runs in the page: where the index of each card, or the head of each pile, comes to rest. */
export function pointsOn(...names: string[]): Point[] {
  document.getAnimations().forEach((motion) => motion.effect?.getTiming().iterations === Infinity || motion.finish());
  return names.map((name) => {
    const box = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`)?.getBoundingClientRect();
    if (!box) throw new Error(`${name} is not on the table`);
    return { x: box.x + box.width / 2, y: box.y + box.width / 6 };
  });
}

export class Table {
  readonly root: Locator;

  constructor(readonly page: Page) {
    this.root = page.locator("[data-status]");
  }

  async open(address = ""): Promise<void> {
    await this.page.goto(`./${address}`);
    await this.page.locator("[data-boot=up]").waitFor();
  }

  async openScene(name: string): Promise<string> {
    await this.open(address(scene(name)));
    await this.shows(scene(name));
    return scene(name);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator("[data-boot=up]").waitFor();
  }

  card(card: string): Locator {
    return this.page.locator(`[data-card="${card}"]`);
  }

  pile(pile: string): Locator {
    return this.page.locator(`[data-pile="${pile}"]`);
  }

  button(name: string): Locator {
    const dialog = this.page.locator("dialog[open], #app:not(:has(dialog[open]))");
    return dialog.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).click();
      await this.settled();
    }
  }

  /** Closes the dialog, if one is open. */
  async uncover(): Promise<void> {
    await this.page.keyboard.press("Escape");
    await this.settled();
  }

  /** Closing a dialog goes back in the history, which would cancel a navigation begun meanwhile. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(
      () => document.querySelector("dialog[open]") || !/"Dialog"/.test(history.state ?? ""),
    );
  }

  async setting(name: string, panel = "Settings"): Promise<void> {
    await this.press(panel);
    await this.page.getByLabel(name, { exact: true }).click();
    await this.press("Close");
  }

  /** Opens Statistics, which a narrow screen keeps under More. */
  async statistics(): Promise<void> {
    await this.press("More", "Statistics");
  }

  cards(): Promise<Record<string, string[]>> {
    return this.page.evaluate(readCards);
  }

  async shows(position: string): Promise<void> {
    await expect.poll(() => this.cards()).toEqual(faceUp(position));
  }

  async says(text: string | RegExp): Promise<void> {
    await expect(this.page.locator(".messages")).toContainText(text);
  }

  async is(status: string): Promise<void> {
    await expect(this.root).toHaveAttribute("data-status", status);
  }

  /** A point in the index strip of a card, or at the head of a pile. */
  point(cardOrPile: string): Promise<Point> {
    return this.page.evaluate((name) => {
      const element = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`);
      if (!element) throw new Error(`${name} is not on the table`);
      const box = element.getBoundingClientRect();
      const width = Math.min(box.width, box.height / 1.4);
      const isFanned = element.matches('[data-in="waste"]');
      return { x: box.x + width / (isFanned ? 5 : 2), y: box.y + width / 6 };
    }, cardOrPile);
  }

  async click(...targets: string[]): Promise<void> {
    for (const target of targets) {
      const { x, y } = await this.point(target);
      await this.page.mouse.click(x, y);
    }
  }

  async play(...moves: string[]): Promise<void> {
    for (const move of moves) await this.click(...(move === "draw" ? ["stock"] : parts(move)));
  }

  /** Picks a card up and holds it over a point. */
  async carry(card: string, to: Point): Promise<void> {
    const from = await this.point(card);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
  }

  async drag(move: string): Promise<void> {
    if (move === "draw") return this.click("stock");
    const [card, pile] = parts(move);
    await this.carry(card, await this.point(pile));
    await this.page.mouse.up();
  }

  async hint(): Promise<string> {
    await this.page.keyboard.press("h");
    const hinted = await this.page.waitForFunction(() =>
      document.querySelector("[data-hint]")?.getAttribute("data-hint"),
    );
    return (await hinted.jsonValue()) ?? "";
  }

  async winByHints(): Promise<void> {
    for (let moves = 0; (await this.root.getAttribute("data-status")) !== "won"; moves++) {
      expect(moves, "hints go in circles").toBeLessThan(400);
      await this.play(await this.hint());
    }
  }
}

export const test = base.extend<{ table: Table; tolerated: RegExp | undefined }>({
  tolerated: [undefined, { option: true }],
  table: async ({ page, context, tolerated }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const { hostname, protocol } = new URL(request.url());
      if (protocol !== "blob:" && hostname !== "127.0.0.1") faults.push(`requested ${request.url()}`);
    });
    await use(new Table(page));
    expect(faults.filter((fault) => !tolerated?.test(fault))).toEqual([]);
    expect(await context.cookies()).toEqual([]);
  },
});

export { expect };
