// A whole game in the system's Firefox, which Playwright cannot drive, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { parts } from "../support/positions";
import { FIREFOX, QUIET_FIREFOX } from "../support/programs";
import { pointsOn } from "../support/table";

/** Runs in the page, as each call to Firefox is slow: the hinted move, once there is one. */
async function hint() {
  while (!document.querySelector("[data-hint]")) await new Promise((wake) => setTimeout(wake, 5));
  return document.querySelector("[data-hint]").getAttribute("data-hint");
}

test("Canfield is won in Firefox by dragging where the hints say", async ({ baseURL }, info) => {
  test.skip(!FIREFOX && !process.env.CI, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: QUIET_FIREFOX,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${baseURL}#canfield/daily/2026-01-05`);
    await page.waitForSelector("[data-pile]");
    const status = () => page.evaluate(() => document.querySelector("[data-status]").getAttribute("data-status"));
    for (let moves = 0; (await status()) !== "won" && moves < 300; moves++) {
      await page.keyboard.press("h");
      const move = await page.evaluate(hint);
      if (moves === 12) await page.screenshot({ path: info.outputPath("firefox.png") });
      const [from, to] = await page.evaluate(pointsOn, ...(move === "draw" ? ["stock"] : parts(move)));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to) await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    }
    expect(await status()).toBe("won");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
