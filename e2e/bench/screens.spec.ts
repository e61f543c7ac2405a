// Writes a picture of every screen at six sizes to test-results/screens, to be looked at.
import { SCREENS } from "../support/screens";
import { test } from "../support/table";

test.use({ contextOptions: { reducedMotion: "reduce" }, deviceScaleFactor: 1 });

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1366, 768],
]) {
  test(`screens at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    for (const [index, [name, visit]] of Object.entries(SCREENS).entries()) {
      await visit(table);
      await page.screenshot({ path: `test-results/screens/${width}-${String(index).padStart(2, "0")}-${name}.png` });
    }
  });
}
