import { after } from "../support/programs";
import { expect, test } from "../support/table";

test("one-tap moves send a card to its best place, and a double click sends only one", async ({ table }) => {
  const start = await table.openScene("return");
  await table.setting("One-tap moves");
  const { x, y } = await table.point("JC");
  await table.page.mouse.dblclick(x, y + 30);
  await table.click("KS");
  await table.shows(after(start, ["JC-F", "KS-6"]));
});

test("auto-play is undone with its cause, and leaves a returned card alone", async ({ table }) => {
  const start = await table.openScene("return");
  await table.setting("Auto-play safe cards");
  await table.play("TH-1");
  await expect(table.card("TH")).toHaveAttribute("data-in", "1");
  await table.press("Undo");
  await table.play("KS-6");
  await table.is("won");
  await table.press("Undo");
  await table.shows(start);
});

test("the four-colour deck has a warm pair and a dark pair", async ({ table }) => {
  await table.openScene("return");
  await table.setting("Four-colour deck");
  const colour = (card) => table.card(card).evaluate((element) => getComputedStyle(element).color);
  const colours = await Promise.all(["KH", "KD", "KC", "KS"].map(colour));
  expect(new Set(colours).size).toBe(4);
  expect(colours.map((rgb) => Number(/\d+/.exec(rgb)[0]) > 150)).toEqual([true, true, false, false]);
});

test("the left-handed layout swaps sides, and the casino score counts cards", async ({ table, page }) => {
  await table.openScene("space");
  const stockIsLeft = async () => (await table.point("stock")).x < (await table.point("1")).x;
  expect(await stockIsLeft()).toBe(true);
  await table.setting("Left-handed layout");
  await table.setting("Casino score");
  await table.reload();
  expect(await stockIsLeft()).toBe(false);
  await expect(page.getByText("Score −12")).toBeVisible();
});

test("the timer starts with the first move, pauses when hidden, and can be hidden", async ({ table, page }) => {
  await page.clock.install({ time: 0 });
  await table.open("#canfield/7");
  await page.clock.pauseAt(3_600_000);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await table.play("draw");
  await page.clock.runFor(5000);
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await page.clock.runFor(2600);
  await expect(page.getByRole("timer")).toHaveText("0:07");
  await table.setting("Timer");
  await expect(page.getByRole("timer")).toBeHidden();
});

test("sounds are off until they are turned on", async ({ table, page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => (document.body.dataset.heard = "yes");
    OscillatorNode.prototype.stop = () => undefined;
  });
  await table.open("#canfield/7");
  await table.play("draw");
  await expect(page.locator("[data-heard]")).toHaveCount(0);
  await table.setting("Sounds");
  await expect(async () => {
    await table.play("draw");
    await expect(page.locator("[data-heard]")).toHaveCount(1, { timeout: 500 });
  }).toPass();
});

test("sound comes back after the system has stopped it", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await table.open("#canfield/7");
  await table.setting("Sounds");
  await expect.poll(() => table.play("draw").then(() => page.evaluate("window.audio?.state"))).toBe("running");
  await page.evaluate("audio.suspend()");
  await table.play("draw");
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");
});

test("a deck, a back and a cloth are chosen from pictures, and kept", async ({ table, page }) => {
  await table.openScene("refill");
  const classic = await table.card("KD").innerHTML();
  for (const name of ["Large print", "Tartan", "Wine"]) await table.setting(name);
  await expect.poll(() => table.card("KD").innerHTML()).not.toBe(classic);
  const chosen = await table.card("KD").innerHTML();
  await table.reload();
  expect(await table.card("KD").innerHTML()).toBe(chosen);
  await expect(table.pile("stock").locator(".back")).toHaveCSS("background-image", /back-tartan/);
  await expect(page.locator(".felt")).toHaveCSS("background-image", /cloth-wine/);
});
