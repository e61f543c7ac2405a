// Seeded random input. After every step the table must show what the engine says.
import { faceUp } from "../support/positions";
import { after, legalMoves } from "../support/programs";
import { expect, readCards, test } from "../support/table";

const STEPS_EACH = Number(process.env.MONKEY_STEPS ?? 1000) / 2;
const KEYS = [..."ddddf12345678hp", "Space", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

function seeded(seed) {
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Runs in the page: the saved game, the cards on show, and whether any is out of its place. */
const LOOK = `({
  saved: JSON.parse(localStorage["fairdeal:game:" + JSON.parse(history.state).stop.attempt]).data,
  cards: (${readCards})(),
  astray: [...document.querySelectorAll("[data-card]")]
    .filter((card) => card.style.translate).length,
  dialog: document.querySelector("dialog").open,
})`;

test.use({ contextOptions: { reducedMotion: "no-preference" }, hasTouch: true });

for (const game of ["british-canister", "canfield"]) {
  test(`${game} survives ${STEPS_EACH} random steps`, async ({ table, page }) => {
    test.setTimeout(600_000);
    const { below, pick } = seeded(game.length);
    const engine = new Map();
    let position;
    const somewhere = () => table.point(pick(Object.values(faceUp(position)).flat().concat("1", "2", "4", "FH")));
    const actions = [
      [24, async () => somewhere().then(({ x, y }) => page.touchscreen.tap(x, y))],
      [8, () => table.drag(pick(legalMoves(position)) ?? "FH-1")],
      [
        6,
        async () => {
          await table.carry(pick(Object.values(faceUp(position)).flat()), await somewhere());
          if (below(4) === 0) await page.keyboard.press(pick(["u", "Escape", "d"]));
          await page.mouse.up();
        },
      ],
      [48, () => page.keyboard.press(pick(KEYS))],
      [11, () => page.keyboard.press(pick(["u", "u", "r"]))],
      [
        2,
        async () => {
          await page.setViewportSize({ width: 320 + below(900), height: 340 + below(500) });
        },
      ],
      [1, () => (below(2) ? table.reload() : page.keyboard.press("n"))],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    await table.open(`#${game}`);
    let moved = 0;
    for (let step = 0; step <= STEPS_EACH; step++) {
      const { saved, cards, astray, dialog } = await page.evaluate(LOOK);
      const moves = saved.moves
        .split(" ")
        .slice(0, saved.cursor)
        .map((move) => move.replace("+", ""));
      const key = saved.start + moves;
      if (!engine.has(key)) engine.set(key, after(saved.start, moves));
      moved += Number(position !== engine.get(key));
      position = engine.get(key);
      expect({ cards, astray }, `step ${step}`).toEqual({ cards: faceUp(position), astray: 0 });
      await (dialog ? table.uncover() : pick(actions)());
    }
    expect(moved).toBeGreaterThan(STEPS_EACH / 25);
  });
}
