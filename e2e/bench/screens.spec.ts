// Writes a picture of every screen at three sizes to test-results/screens, to be looked at.
import { SCREENS } from "../support/screens";
import { test } from "../support/table";

test.use({ contextOptions: { reducedMotion: "reduce" }, deviceScaleFactor: 1 });

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1920, 1080],
]) {
  test(`screens at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const rules = () => page.goto("rules/canfield.html");
    for (const [name, visit] of Object.entries({ ...SCREENS, rules })) {
      await visit(table);
      await page.screenshot({ path: `test-results/screens/${width}-${name}.png` });
    }
  });
}
