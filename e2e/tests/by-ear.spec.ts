// A game of each layout, won through the interface that Linux's screen readers use.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { CHROMIUM, FIREFOX, QUIET_FIREFOX, ROOT } from "../support/programs";

const PLAYER = path.join(ROOT, "e2e/support/by_ear.py");
const HAS_AT_SPI = existsSync("/usr/libexec/at-spi-bus-launcher");

function firefox(profile) {
  const preferences = Object.entries({
    ...QUIET_FIREFOX,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "ui.prefersReducedMotion": 1,
  });
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(path.join(profile, "user.js"), lines.join(""));
  return [FIREFOX, "--no-remote", "--profile", profile];
}

const chromium = (profile) => [
  CHROMIUM,
  `--user-data-dir=${profile}`,
  "--force-renderer-accessibility",
  "--force-prefers-reduced-motion",
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  "--no-first-run",
  "--disable-gpu",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

for (const browser of [firefox, chromium]) {
  test(`both main games are won by ear in ${browser.name}`, async ({ baseURL }, info) => {
    const profile = info.outputPath("profile");
    mkdirSync(profile);
    const command = browser(profile);
    test.skip(!(HAS_AT_SPI && command[0]) && !process.env.CI, "AT-SPI or the browser is not installed");
    test.slow();
    // Debian's pyatspi is for the system's own Python.
    const session = ["-a", "dbus-run-session", "--", "/usr/bin/python3", PLAYER, baseURL, ...command];
    const { stdout, stderr } = await promisify(execFile)("xvfb-run", session).catch((failure) => failure);
    expect(stdout.match(/^Won .*/gm), stdout.slice(-1500) + stderr.slice(-500)).toEqual([
      "Won British Canister",
      "Won Canfield",
    ]);
  });
}
