// Every screen, in every language: no text is cut off or overprinted, the toolbar is in view, and
// controls are large enough to press.
import { SCREENS } from "../support/screens";
import { expect, test } from "../support/table";

/** Runs in the page. `least` is the size of the smallest control, in pixels. */
function faultsOnScreen(least) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const faults = [];
  const around = (element) =>
    element && element !== scope.parentElement ? [element, ...around(element.parentElement)] : [];
  const isUnseen = (element) => around(element).some((it) => getComputedStyle(it).clipPath === "inset(50%)");
  const isShown = (element) => element.checkVisibility({ opacityProperty: true }) && !isUnseen(element);

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    if (!text.trim() || parent.closest("textarea, select, svg") || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      [top, bottom] = [top + (bottom - top) / 4, bottom - (bottom - top) / 4];
      let isCut = false;
      let scrolls = false;
      for (const holder of around(parent)) {
        const box = holder.getBoundingClientRect();
        const { overflowX, overflowY } = getComputedStyle(holder);
        const isOutside = left < box.left - 1 || right > box.right + 1;
        if (overflowX === "auto" && holder.matches(".move-list, .placed")) scrolls = true;
        if (isOutside && !scrolls && (overflowX !== "visible" || holder.matches("button, a, #app"))) isCut = true;
        if (overflowY === "visible") continue;
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
      if (isCut) faults.push(`cut off: ${text}`);
      // What lies on an opaque layer hides the text under it, and does not overprint it.
      const layer = around(parent).find((it) => it.matches(".win") || getComputedStyle(it).position === "sticky");
      lines.push({ text, left, right, top, bottom, layer });
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1 && one.layer === other.layer) faults.push(`overprinted: ${one.text} | ${other.text}`);
    }
  });

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const menu of [...scope.querySelectorAll("select")].filter(isShown)) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(menu);
    const text = menu.selectedOptions[0]?.text ?? "";
    pen.font = font;
    const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const unbroken = whiteSpace === "normal" ? text.split(" ") : [text];
    if (unbroken.some((part) => pen.measureText(part).width > room + 1)) faults.push(`cut off: ${text}`);
  }

  for (const control of [...scope.querySelectorAll("button, a, select, summary, label:has(input)")].filter(isShown)) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.5) faults.push(`${width | 0}x${height | 0}: ${control.textContent}`);
  }
  const toolbar = document.querySelector(".toolbar").getBoundingClientRect();
  if (toolbar.bottom > innerHeight + 1 || toolbar.right > innerWidth + 1) faults.push("the toolbar is off the screen");
  return [...new Set(faults)];
}

/** By the links at the foot of the page, which change the language and leave all else as it is. */
async function speak(page, language) {
  await page.locator(`#below a[hreflang=${language}]`).dispatchEvent("click");
  await page.locator(`#below a[hreflang=${language}][aria-current]`).waitFor({ state: "attached" });
}

for (const [width, height, least] of [
  [320, 568, 24],
  [568, 320, 24],
  [820, 1180, 44],
]) {
  test(`at ${width}x${height}`, async ({ table, page }, info) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const [name, visit] of Object.entries(SCREENS)) {
      await visit(table);
      const links = await page.locator("#below a[hreflang]").evaluateAll((all) => all.map((link) => link.hreflang));
      expect(links[0]).toBe("en");
      for (const language of links.reverse()) {
        await speak(page, language);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${name}-${language}.png`) });
        expect.soft(await page.evaluate(faultsOnScreen, least), `${name}, ${language}`).toEqual([]);
      }
    }
  });
}
