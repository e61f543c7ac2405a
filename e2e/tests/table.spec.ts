// Pointing, keys and history: the faults that other solitaires have shipped.
import { pile } from "../support/positions";
import { after, deal } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

const draws = (count) => Array(count).fill("draw");

test("a first visit lands on an easy deal with both main games on offer, and a welcome that stays dismissed", async ({
  table,
  page,
}) => {
  await table.open();
  await expect(page).toHaveURL(/#british-canister\/easy\/1$/);
  await expect(page.locator("[data-card]")).toHaveCount(52);
  for (const name of ["Undo", "Redo", "Reset"]) await expect(table.button(name)).toBeDisabled();
  await page.getByRole("group", { name: "The two main games" }).getByText("Canfield").click();
  await expect(page).toHaveURL(/#canfield\/easy\/1$/);
  await table.press("Use one-tap moves", "Got it");
  await table.reload();
  await expect(table.button("Got it")).toHaveCount(0);
});

test("Canfield shows its base and counts, and hides what is face down", async ({ table, page }) => {
  const start = await table.openScene("refill");
  await expect(page.getByText("Base 4")).toBeVisible();
  await expect(table.pile("FH")).toHaveAccessibleName("Hearts foundation, empty, starts with 4");
  const mark = () => table.pile("FH").locator("path").first().getAttribute("d");
  const four = await mark();
  await table.play("draw");
  await expect(table.pile("stock")).toHaveText("Stock 33");
  await expect(table.pile("reserve")).toHaveText("Reserve 9");
  const fan = await Promise.all(["3C", "QH", "6C"].map((card) => table.point(card)));
  expect(new Set(fan.map(({ x }) => x)).size).toBe(3);
  const html = await page.locator("body").innerHTML();
  for (const card of [...pile(start, "Stock").slice(0, -3), ...pile(start, "Reserve").slice(0, -1)]) {
    expect(html).not.toContain(`"${card}"`);
  }
  await expect(page.locator(".card")).toHaveCount(11);
  await table.openScene("stuck");
  expect(await mark()).not.toBe(four);
});

test("a second tap sends a card up or lets go, and only real moves count", async ({ table, page }) => {
  const start = await table.openScene("return");
  await table.click("KS");
  await expect(table.card("KS")).toHaveAttribute("aria-pressed", "true");
  await table.click("KS");
  await expect(page.locator("[data-card][aria-pressed]")).toHaveCount(0);
  await expect(table.button("Undo")).toBeDisabled();
  await table.click("KS", "JC");
  await table.says("Only a red 10 can go on the Jack of clubs");
  await table.click("JC");
  await table.shows(after(start, ["JC-F"]));
});

test("pile buttons choose the destination, and Escape cancels a selection and a hint", async ({ table, page }) => {
  const start = await table.openScene("return");
  await table.click("KS");
  await table.press("Move by menu", "Column 7", "Column 1", "Clubs foundation");
  await table.shows(after(start, ["KS-7", "JC-F"]));
  await table.hint();
  await table.click("JS");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-hint], [data-card][aria-pressed]")).toHaveCount(0);
});

test("a drag lights up its destinations, and lands on the legal pile that it overlaps", async ({ table, page }) => {
  const start = await table.openScene("return");
  const [five, six] = [await table.point("5"), await table.point("6")];
  await table.carry("KS", { x: five.x + (six.x - five.x) * 0.4, y: five.y + 150 });
  const lit = await page.locator(".pile.target").evaluateAll((piles) => piles.map((p) => p.dataset.pile));
  expect(lit).toEqual(["6", "7", "8"]);
  await page.mouse.up();
  await table.shows(after(start, ["KS-6"]));
});

test("a card held by its edge lands on the column under the pointer", async ({ table, page }) => {
  const start = await table.openScene("return");
  const [king, column] = [await table.card("KS").boundingBox(), await table.pile("7").boundingBox()];
  await page.mouse.move(king.x + 2, king.y + 10);
  await page.mouse.down();
  await page.mouse.move(column.x + column.width - 4, column.y + 10, { steps: 2 });
  await page.mouse.up();
  await table.shows(after(start, ["KS-7"]));
});

test("a click with no pointer behind it, as from a screen reader in Firefox, is a tap", async ({ table }) => {
  const start = await table.openScene("refill");
  for (const target of [table.pile("stock").getByRole("button"), table.card("QS"), table.card("KD")]) {
    for (const type of ["mousedown", "mouseup", "click"]) await target.dispatchEvent(type, { detail: 1 });
  }
  await table.shows(after(start, ["draw", "QS-2"]));
});

test("a press on the centre of any card, as from VoiceOver, is on that card", async ({ table, page }) => {
  const covered = () =>
    [...document.querySelectorAll("[data-card]")].filter((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== card;
    }).length;
  for (const game of ["british-canister", "canfield"]) {
    await table.open(`#${game}/1`);
    if (game === "canfield") await table.play("draw");
    for (const [width, height] of [
      [375, 553],
      [667, 331],
      [820, 1180],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(covered)).toBe(0);
    }
  }
  await expect(page.locator("[data-in=reserve]")).toHaveAccessibleName(/ of \w+, Reserve$/);
});

test("a slip of the hand plays nothing", async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  const start = await table.openScene("refill");
  const [queen, two, four] = await Promise.all(["QS", "2", "4"].map((name) => table.point(name)));
  const drop = async (card, ...path) => {
    await table.carry(card, path[0]);
    for (const { x, y } of path.slice(1)) await page.mouse.move(x, y);
    await page.mouse.up();
    await table.shows(start);
  };
  await drop("QS", { x: queen.x + 8, y: queen.y + 22 });
  await drop("TC", { x: four.x - 4, y: four.y });
  await table.says("can go on the Queen of clubs");
  await table.click("QS");
  await drop("JH", two);
  await table.click("QS");
  await drop("QS", two, queen);
  await table.click("QS");
  const felt = await table.root.boundingBox();
  await page.mouse.click(felt.x + 10, felt.y + 10);
  await expect(page.locator("[data-card][aria-pressed]")).toHaveCount(0);
});

test("arrow keys, Space and shortcuts play, and each step is spoken", async ({ table, page }) => {
  const start = await table.openScene("refill");
  const spoken = page.locator("[aria-live]");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("ArrowUp", "p");
  await expect(spoken).toHaveText("Column 1, 3 cards. From the top: 10 of clubs, Jack of hearts, Queen of spades.");
  await keys("ArrowUp", "ArrowUp", "Space", "ArrowRight", "Enter");
  await expect(spoken).toHaveText(
    "Queen of spades to column 2. Column 1 shows the 8 of clubs. Reserve shows the 2 of clubs.",
  );
  await expect(table.card("TC")).toBeFocused();
  await keys("d", "d", "u", "u", "r", "2", "3");
  await table.shows(after(start, ["QS-2", "draw", "TC-3"]));
  await keys("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("New game");
  await keys("Escape", "n");
  await expect(page).toHaveURL(/easy\/1$/);
});

test("history replays exactly across redeals, Reset and a reload", async ({ table }) => {
  const start = deal("canfield", "7");
  await table.open("#canfield/7");
  await table.play(...draws(15));
  await table.press("Reset");
  await table.reload();
  await table.shows(start);
  for (let count = 1; count <= 14; count++) await table.press("Redo");
  await table.shows(after(start, draws(14)));
  await table.press("Undo", "Undo");
  await table.play("draw");
  await expect(table.button("Redo")).toBeDisabled();
});

test("under reduced motion nothing is animated", async ({ table, page }) => {
  await table.openScene("finish-british");
  await table.press("Auto-complete");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".cascade")).toHaveCount(0);
});

test.describe("on a phone, with motion", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "no-preference" } });

  test("a first visit shows its cards at rest, whatever the table's height", async ({ table, page }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0.0003 });
    for (const height of [560, 640, 844]) {
      await page.setViewportSize({ width: 360, height });
      await page.goto("about:blank");
      await table.open();
      expect(await page.evaluate(() => document.getAnimations().length), `${height} px`).toBe(0);
    }
  });

  test("cards in flight swallow no tap, and fast undo strands none", async ({ table, page }) => {
    await table.open("#canfield/7");
    const { x, y } = await table.point("stock");
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0.0003 });
    for (let tap = 0; tap < 6; tap++) await page.touchscreen.tap(x, y);
    expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
    for (const key of "uuur") await page.keyboard.press(key);
    await table.shows(after(deal("canfield", "7"), draws(4)));
  });

  test("a win cascades once, and the tap that skips it presses nothing", async ({ table, page }) => {
    await table.openScene("finish-british");
    await expect(table.root).toHaveAttribute("data-outlook", "winnable");
    await table.press("Auto-complete");
    const isPainted = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    await expect.poll(() => page.locator(".cascade").evaluate(isPainted)).toBe(true);
    const { x, y } = await table.button("Next deal").boundingBox();
    await page.touchscreen.tap(x + 20, y + 10);
    await expect(page.locator(".cascade")).toHaveCount(0);
    await table.is("won");
    await table.reload();
    await table.press("Undo", "Redo");
    await expect(page.locator(".cascade")).toHaveCount(0);
  });

  test("a second finger is ignored, a cancelled drag goes back, and a shaky tap is a tap", async ({ table, page }) => {
    const start = await table.openScene("return");
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    // The King's place is read once the cards have come to rest.
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
    const [king, space, jack] = [await table.point("KS"), await table.point("6"), await table.point("JC")];

    await touch("touchStart", king);
    await touch("touchMove", space);
    await touch("touchCancel");
    await expect.poll(() => table.point("KS")).toEqual(king);
    await table.shows(start);

    await touch("touchStart", king);
    await touch("touchStart", king, jack);
    await touch("touchMove", space, { x: jack.x + 90, y: jack.y });
    await touch("touchEnd");
    await table.shows(after(start, ["KS-6"]));

    for (let tap = 0; tap < 2; tap++) {
      await touch("touchStart", jack);
      await touch("touchMove", { x: jack.x + 16, y: jack.y + 12 });
      await touch("touchEnd");
    }
    await table.shows(after(start, ["KS-6", "JC-F"]));
  });
});

test("an empty waste's caption is over its outline", async ({ table }) => {
  await table.open("#canfield/daily/2026-01-04");
  const middle = (part: string) =>
    table
      .pile("waste")
      .locator(part)
      .evaluate((element) => {
        const { x, width } = element.getBoundingClientRect();
        return x + width / 2;
      });
  expect(await middle("> span")).toBeCloseTo(await middle(".place"), 0);
});
