// Each position of fixtures/scenes.txt behaves as it says.
import { after } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

for (const name of ["finish", "finish-british"]) {
  test(`${name}: Auto-complete wins, and one undo takes it back`, async ({ table }) => {
    const start = await table.openScene(name);
    await table.press("Auto-complete");
    await table.is("won");
    await expect(table.button("Hint")).toBeDisabled();
    await table.press("Undo");
    await table.shows(start);
  });
}

for (const name of ["false-finish", "false-finish-british"]) {
  test(`${name}: winnable, but Auto-complete is not offered`, async ({ table }) => {
    await table.openScene(name);
    await expect(table.root).toHaveAttribute("data-outlook", "winnable");
    await expect(table.button("Auto-complete")).toHaveCount(0);
  });
}

test("only-by-drawing: not stuck, and the hint is a draw", async ({ table }) => {
  await table.openScene("only-by-drawing");
  await table.is("playing");
  await table.press("Hint");
  await expect(table.root).toHaveAttribute("data-hint", "draw");
  await expect(table.pile("stock")).toHaveClass(/hinted/);
});

for (const name of ["stuck", "stuck-british"]) {
  test(`${name}: says so`, async ({ table }) => {
    await table.openScene(name);
    await table.is("stuck");
    await table.says("You are stuck");
  });
}

test("refill: the top card or the whole column moves, and the reserve refills it", async ({ table }) => {
  const start = await table.openScene("refill");
  await table.click("JH");
  await table.says("Only a column's top card or the whole column can move");
  for (const move of ["QS-2", "TC-3"]) {
    await table.drag(move);
    await table.shows(after(start, [move]));
    await table.press("Undo");
    await table.shows(start);
  }
});

test("space: only the waste's top may enter", async ({ table }) => {
  const start = await table.openScene("space");
  await table.drag("KD-4");
  await table.says("Only the waste's top card can fill an empty column");
  await table.play("9D-4");
  await table.shows(after(start, ["9D-4"]));
});

test("return: a card comes back, and only a King fills a space", async ({ table }) => {
  const start = await table.openScene("return");
  await table.play("QD-6");
  await table.says("Only a King can fill an empty column");
  await table.play("TH-1", "KS-6");
  await table.shows(after(start, ["TH-1", "KS-6"]));
});

const SIZES = [PHONE, { width: 320, height: 568 }, { width: 640, height: 360 }, { width: 1920, height: 1080 }];

for (const name of ["tall-canfield", "tall-british"]) {
  test(`${name}: every index shows, with no scrolling, at any size`, async ({ table, page }) => {
    await table.openScene(name);
    await table.press("Got it");
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const faults = () =>
        page.evaluate(
          (leastIndex) => {
            const unreadable = [...document.querySelectorAll<HTMLElement>("[data-card]")].filter((card) => {
              const index = card.querySelector("svg > path[stroke-linecap]").getBoundingClientRect();
              const box = card.querySelector("svg").getBoundingClientRect();
              // A wide card's rank is drawn at both ends, in one path.
              const foot = index.height > box.height / 2 ? box.top + box.width * 0.28 : index.bottom;
              const shown = [index.top + 1, foot - 1].map((y) => document.elementFromPoint(index.x + 2, y));
              return foot - index.top < leastIndex || shown.some((element) => element !== card);
            });
            const { scrollWidth, scrollHeight } = document.querySelector("#app");
            return [
              ...unreadable.map((card) => card.dataset.card),
              scrollWidth - innerWidth,
              scrollHeight - innerHeight,
            ];
          },
          size === PHONE ? 10 : 7,
        );
      await expect.poll(faults, { message: `${size.width}x${size.height}` }).toEqual([0, 0]);
      for (const control of ["Undo", "Redo", "Hint", "Reset", "New game", "Move by menu", "More"]) {
        await expect(table.button(control)).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}
