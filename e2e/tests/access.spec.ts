// axe finds no violation on any screen, in any theme.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GAMES } from "../support/positions";
import { SCREENS } from "../support/screens";
import { expect, PHONE, test } from "../support/table";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function violations(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(AXE);
  const results = await page.evaluate(
    `axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })`,
  );
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`);
}

const LOOKS = [
  ["Light", PHONE],
  ["Dark", { width: 1280, height: 800 }],
  ["High contrast", { width: 740, height: 360 }],
] as const;

for (const [theme, size] of LOOKS) {
  test(`${theme} at ${size.width}x${size.height}`, async ({ table, page }) => {
    await page.setViewportSize(size);
    await table.open();
    await table.setting(theme);
    for (const [name, visit] of Object.entries(SCREENS)) {
      await visit(table);
      expect.soft(await violations(page), name).toEqual([]);
    }
  });
}

test("the rules pages", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of GAMES) {
    await page.goto(`rules/${game}.html`);
    expect.soft(await violations(page), game).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), game).toBe(320);
  }
});
