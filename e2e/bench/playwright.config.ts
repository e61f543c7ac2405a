import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import { CHROMIUM, HEADLESS_CHROMIUM } from "../support/programs";

// Benchmarks print figures and judge none, one at a time, with the browser and motion that a player has.
export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  timeout: 900_000,
  use: {
    ...tests.use,
    launchOptions: { executablePath: CHROMIUM ?? HEADLESS_CHROMIUM },
    contextOptions: {},
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    actionTimeout: 120_000,
  },
});
