// The static site: rules pages, a sub-path, offline play and updates.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { GAMES } from "../support/positions";
import { after, BINARY, deal } from "../support/programs";
import { expect, Table, test } from "../support/table";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** Writes the site, and serves it under /games/patience/ as the plainest of hosts would. */
async function host(directory: string, ...options: string[]) {
  const publish = (...args: string[]) => execFileSync(BINARY, ["site", directory, ...args], { stdio: "ignore" });
  publish(...options);
  const server = createServer((request, response) => {
    const file = path.join(directory, request.url.replace("/games/patience/", "/").replace(/\/$/, "/index.html"));
    try {
      const body = readFileSync(file);
      response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/patience/`, publish, stop };
}

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each game's rules can be reached and read", async ({ page }) => {
    for (const [index] of GAMES.entries()) {
      await page.goto("./");
      await page.getByRole("navigation").getByRole("link").nth(index).click();
      await expect(page.getByRole("img", { name: /^The layout of/ })).toBeVisible();
      for (const name of ["Rules", "Strategy", /questions/i])
        await expect(page.getByRole("heading", { name }).first()).toBeVisible();
      await expect(page.getByRole("link", { name: "Send feedback" })).toHaveCount(0);
    }
  });
});

for (const game of GAMES) {
  test(`${game}: the rules page leads to a captioned demonstration`, async ({ table, page }) => {
    await page.goto(`rules/${game}.html`);
    await page.getByRole("link", { name: /demonstration/ }).click();
    const timeline = page.getByRole("slider", { name: "Timeline" });
    await expect(timeline).toHaveAttribute("max", /^[5-9]$/);
    const [first, dealt] = [await page.locator(".messages p").innerText(), await table.cards()];
    await timeline.press("End");
    await expect(page.locator(".messages p")).not.toHaveText(first);
    expect(await table.cards()).not.toEqual(dealt);
    await table.press("Close");
    await expect(table.button("Hint")).toBeEnabled();
  });
}

test.describe("on a static host", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit everything works with no network", async ({ table, page, context }, info) => {
    const site = await host(info.outputPath("site"));
    await page.goto(site.url);
    await keptOffline(page);
    const devTools = await context.newCDPSession(page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    site.stop();
    await devTools.send("Network.clearBrowserCache");

    await page.goto(`${site.url}rules/canfield.html`);
    await page.getByRole("link", { name: "Play Canfield" }).click();
    await table.press("Daily", "Play today's deal");
    await expect(page).toHaveURL(/canfield\/daily/);
    await expect(table.root).toHaveAttribute("data-outlook", "winnable");
  });

  test("an update waits until the game has been closed", async ({ table, page, context }, info) => {
    const site = await host(info.outputPath("site"));
    const feedback = "https://example.org/?a=1&amp;b=2";
    const visit = async () => {
      const tab = new Table(await context.newPage());
      await tab.page.goto(`${site.url}#canfield`);
      await tab.shows(after(deal("canfield", "7"), ["draw"]));
      await tab.press("More");
      const links = await tab.page
        .getByRole("link", { name: "Send feedback" })
        .evaluateAll((all) => all.map((a) => a.href));
      await tab.page.close();
      return links;
    };
    await page.goto(`${site.url}#canfield/7`);
    await keptOffline(page);
    site.publish("--feedback", feedback);
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));
    });
    await table.play("draw");
    expect(await visit()).toEqual([]);
    await page.close();
    await expect.poll(visit, { intervals: [500, 1000, 2000] }).toEqual([new URL(feedback).href]);
    site.stop();
  });
});
