// A whole game of each main game in WebKit, with a reload midway.
import { expect, test } from "@playwright/test";
import { faceUp, parts } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { readCards } from "../support/table";
import { MINI_BROWSER, WebKit } from "../support/webkit";

/** Runs in the page: where the index of a card, or the head of a pile, comes to rest. */
function pointOn(name: string) {
  document.getAnimations().forEach((motion) => motion.effect.getTiming().iterations === Infinity || motion.finish());
  const box = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`).getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.width / 6 };
}

for (const [game, input, size] of [
  ["british-canister", "taps", { width: 500, height: 900 }],
  ["canfield", "drags", { width: 1200, height: 800 }],
] as const) {
  test(`${game} is won in WebKit by ${input}`, async ({ baseURL }, info) => {
    test.skip(!MINI_BROWSER && !process.env.CI, "WebKitGTK's driver is not installed");
    test.slow();
    const browser = new WebKit();
    const shows = (position) => expect.poll(() => browser.evaluate(readCards)).toEqual(faceUp(position));
    const point = (name) => browser.evaluate(pointOn, name);
    const play = async (move) => {
      const targets = move === "draw" ? ["stock"] : parts(move);
      if (input === "drags" && move !== "draw") return browser.stroke(await point(targets[0]), await point(targets[1]));
      for (const target of targets) await browser.stroke(await point(target));
    };
    const table = (name) => browser.evaluate((key) => document.querySelector(`[${key}]`)?.getAttribute(key), name);

    const start = deal(game, "--daily", "2026-01-05");
    const line = solution(start);
    const half = line.length >> 1;
    try {
      await browser.launch();
      await browser.send("POST", "/window/rect", size);
      await browser.send("POST", "/url", { url: `${baseURL}${game}/#${game}/daily/2026-01-05` });
      await shows(start);
      await expect.poll(() => table("data-outlook")).toBe("winnable");
      await browser.screenshot(info.outputPath("dealt.png"));
      for (const move of line.slice(0, half)) await play(move);
      await browser.send("POST", "/refresh", {});
      await shows(after(start, line.slice(0, half)));
      await browser.screenshot(info.outputPath("reloaded.png"));
      for (const move of line.slice(half)) await play(move);
      await expect.poll(() => table("data-status")).toBe("won");
      await browser.screenshot(info.outputPath("won.png"));
    } finally {
      browser.close();
    }
  });
}
