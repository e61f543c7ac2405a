// Everything can be read and reached: by axe's rules, with a large font, on a tiny screen, in odd colours.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GAMES, scene } from "../support/positions";
import { solution } from "../support/programs";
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
    await page.goto("about:blank");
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
    const versions = await page.locator("footer a[hreflang]").evaluateAll((links) => links.map((link) => link.href));
    for (const address of versions) {
      await page.goto(address);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
    }
  }
});

/** Runs in the page: the controls that cannot be scrolled to and pressed, and whether the page is too wide. */
function unreachable() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const controls = [...scope.querySelectorAll("button, a, select, textarea, summary, input:not([type=file])")];
  const faults = controls.filter((control) => {
    if (!control.checkVisibility()) return false;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isCut =
      x < -1 || x + width > innerWidth + 1 || (control.tagName === "BUTTON" && control.scrollWidth > width + 2);
    return isCut || !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  scrollTo(0, 0);
  const spill = document.documentElement.scrollWidth - innerWidth;
  return [...faults.map((control) => control.outerHTML.slice(0, 120)), ...(spill > 0 ? [`${spill} px too wide`] : [])];
}

for (const [font, width, height] of [
  [32, 360, 640],
  [32, 1280, 720],
  [16, 320, 256],
  [16, 640, 280],
]) {
  test(`every control can be reached with a ${font} px font at ${width}x${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: font, fixed: font } });
    for (const [name, visit] of Object.entries(SCREENS)) {
      await visit(table);
      expect.soft(await page.evaluate(unreachable), name).toEqual([]);
    }
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${font}px`);
  });
}

test("the focus is never dropped, and a win is one Tab from the next game", async ({ table, page }) => {
  const press = async (name) => {
    await table.button(name).last().press("Enter");
    await expect(page.locator("#app :focus"), name).toHaveCount(1);
  };
  await table.openScene("stuck");
  await table.play("draw");
  for (const name of ["Undo", "Redo", "Reset", "Redo", "Back to the last winnable position"]) await press(name);
  await table.says("never be won");
  await page.keyboard.press("Escape");
  for (const name of ["Review", "Close", "Settings", "Close", "More", "Share", "Close"]) await press(name);
  await table.openScene("whole-game");
  await press("Got it");
  await table.openScene("finish-british");
  await table.play(solution(scene("finish-british"))[0]);
  await press("Auto-complete");
  await expect(page.getByRole("heading", { name: "You won!" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator(".win .primary")).toBeFocused();
  await press("Next deal");
});

test("Move by menu is second in the Tab order, and no field is small enough to zoom a phone", async ({
  table,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await table.open("#canfield");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await table.reload();
  await expect(table.button("Move by menu")).toHaveAttribute("aria-expanded", "true");
  const from = page.getByLabel("From", { exact: true });
  await expect(from).toHaveCSS("font-size", "16px");
  expect((await from.boundingBox()).width).toBeGreaterThan(220);
  await expect(table.root).toHaveCSS("touch-action", /pinch-zoom/);
});
