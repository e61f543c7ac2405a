import { defineConfig } from "@playwright/test";
import { BINARY, HEADLESS_CHROMIUM } from "./e2e/support/programs";

export default defineConfig({
  testDir: "e2e/tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  webServer: {
    command: `"${BINARY}" serve --port 0`,
    // The named group becomes the environment variable FAIRDEAL_URL.
    wait: { stdout: /(?<fairdeal_url>http:\S+)/ },
  },
  use: {
    baseURL: process.env.FAIRDEAL_URL,
    launchOptions: { executablePath: HEADLESS_CHROMIUM },
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Tests of motion and of offline play turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
