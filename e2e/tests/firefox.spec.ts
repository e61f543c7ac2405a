// A whole game in the system's Firefox, which Playwright cannot drive, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { parts } from "../support/positions";
import { FIREFOX } from "../support/programs";

// Keeps the browser from calling home while it starts.
const QUIET = {
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
};

test("Canfield is won in Firefox by dragging where the hints say", async ({ baseURL }, info) => {
  test.skip(!FIREFOX && !process.env.CI, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox: QUIET });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${baseURL}#canfield`);
    const table = await page.waitForSelector("[data-pile]").then(() => page.$("[data-status]"));
    const read = (name) => table.evaluate((element, attribute) => element.getAttribute(attribute), name);
    const pointAt = async (selector) => {
      const { x, y } = await page.$eval(selector, async (element) => {
        element.getAnimations().forEach((flight) => flight.finish());
        return element.getBoundingClientRect().toJSON();
      });
      await page.mouse.move(x + 20, y + 8);
    };
    for (let moves = 0; (await read("data-status")) !== "won" && moves < 300; moves++) {
      await page.keyboard.press("h");
      await page.waitForSelector("[data-hint]");
      const move = await read("data-hint");
      if (moves === 12) await page.screenshot({ path: info.outputPath("firefox.png") });
      await pointAt(move === "draw" ? '[data-pile="stock"]' : `[data-card="${parts(move)[0]}"]`);
      await page.mouse.down();
      if (move !== "draw") await pointAt(`[data-pile="${parts(move)[1]}"]`);
      await page.mouse.up();
    }
    expect(await read("data-status")).toBe("won");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
