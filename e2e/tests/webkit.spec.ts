// A whole game of each main game in WebKit, with a reload midway.
import { expect, test } from "@playwright/test";
import { faceUp, parts } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { pointsOn, readCards } from "../support/table";
import { MINI_BROWSER, WebKit } from "../support/webkit";

for (const [game, input, size] of [
  ["british-canister", "taps", { width: 500, height: 900 }],
  ["canfield", "drags", { width: 1200, height: 800 }],
] as const) {
  test(`${game} is won in WebKit by ${input}`, async ({ baseURL }) => {
    test.skip(!MINI_BROWSER && !process.env.CI, "WebKitGTK's driver is not installed");
    test.slow();
    const browser = new WebKit();
    const shows = (position) => expect.poll(() => browser.evaluate(readCards)).toEqual(faceUp(position));
    const points = (...names) => browser.evaluate(pointsOn, ...names);
    const play = async (move) => {
      const targets = move === "draw" ? ["stock"] : parts(move);
      if (input === "drags") return browser.stroke(...(await points(...targets)));
      for (const target of targets) await browser.stroke(...(await points(target)));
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
      for (const move of line.slice(0, half)) await play(move);
      await browser.send("POST", "/refresh", {});
      await shows(after(start, line.slice(0, half)));
      for (const move of line.slice(half)) await play(move);
      await expect.poll(() => table("data-status")).toBe("won");
    } finally {
      browser.close();
    }
  });
}
