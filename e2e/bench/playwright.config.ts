import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// Benchmarks print figures and judge none, one at a time, with motion on as a player has it.
export default defineConfig({
  ...tests,
  testDir: ".",
  workers: 1,
  timeout: 900_000,
  use: {
    ...tests.use,
    contextOptions: {},
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
  },
});
