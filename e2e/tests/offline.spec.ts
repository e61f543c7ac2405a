// Offline play, hosts that answer wrongly, and updates.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { type Host, test } from "../support/host";
import { fixture } from "../support/positions";
import { after, deal } from "../support/programs";
import { expect, Table } from "../support/table";

test.use({ serviceWorkers: "allow", tolerated: /integrity|MIME type|Failed to load resource|Fetch API cannot load/ });

const isUp = (page: Page) => page.locator('[data-boot="up"]').waitFor();
const keptOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const release = (page: Page) => page.locator("#site").getAttribute("data-assets");
const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const lookForUpdate = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** The names of the files in every cache. */
const kept = (page: Page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url.split("/").pop());
  });

async function goOffline(page: Page, host: Host) {
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit to a rules page, every address works with no network", async ({ table, page, host }) => {
  await page.goto(`${host.url}rules/canister.html`);
  await keptOffline(page);
  await goOffline(page, host);

  for (const address of ["rules/canfield.html", "rules/canfield", "rules/canfield/"]) {
    await page.goto(host.url + address);
    await expect(page.getByRole("heading", { level: 1 }), address).toHaveText("Canfield Solitaire");
    await expect(page.getByRole("img", { name: /^The layout/ })).not.toHaveJSProperty("naturalWidth", 0);
  }
  for (const [index, address] of ["", "index", "index.html?a=1", "canfield", "canfield/", "canfield/index"].entries()) {
    await page.goto(`${host.url}${address}#canfield/${index + 1}`);
    await table.shows(deal("canfield", `${index + 1}`));
  }
  await page.goto(`${host.url}#british-canister/daily/2026-01-05`);
  await table.shows(deal("british-canister", "--daily", "2026-01-05"));
  await expect(table.root).toHaveAttribute("data-outlook", "winnable");
});

test("the site can be installed, and does not fetch the picture for previews", async ({ page, context, host }) => {
  await page.goto(`${host.url}canfield/`);
  await keptOffline(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(host.requests.filter((file) => file.includes("share"))).toEqual([]);
});

test("a deck, a back and a cloth that were never used can be chosen offline", async ({ table, page, host }) => {
  await page.goto(`${host.url}#canfield/7`);
  await keptOffline(page);
  await goOffline(page, host);
  const failures = [];
  page.on("requestfailed", (request) => failures.push(request.url()));
  const face = () => page.locator('[data-in="1"]').innerHTML();
  const classic = await face();
  for (const name of ["Large print", "Tartan", "Wine"]) await table.setting(name);
  await expect.poll(face).not.toBe(classic);
  const chosen = await face();
  await table.reload();
  expect(await face()).toBe(chosen);
  expect(await kept(page)).toEqual(expect.arrayContaining(["back-tartan.svg", "cloth-wine.svg"]));
  expect(failures).toEqual([]);
});

test("a cache that has been emptied is filled again by the next visit", async ({ table, page, host }) => {
  await page.goto(`${host.url}#canfield/7`);
  await keptOffline(page);
  const whole = (await kept(page)).sort();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await table.reload();
  await expect.poll(async () => (await kept(page)).sort()).toEqual(whole);
  await goOffline(page, host);
  await page.goto(`${host.url}british-canister/#british-canister/daily/2026-01-05`);
  await table.shows(deal("british-canister", "--daily", "2026-01-05"));
});

for (const serviceWorkers of ["allow", "block"] as const) {
  test.describe(`service workers: ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("an asset that is answered wrongly once is fetched again past the cache", async ({ table, page, host }) => {
      const isFirst = (file: string) => host.requests.filter((asked) => asked === file).length === 1;
      host.misanswers = (file) => /\.(bin|ftl|txt|wasm)$/.test(file) && isFirst(file);
      await page.goto(`${host.url}#canfield/daily/2026-01-05`);
      await table.shows(deal("canfield", "--daily", "2026-01-05"));
      await table.play("draw");
      await expect(table.root).toHaveAttribute("data-outlook", "winnable");
      expect(host.requests.filter((file) => file.endsWith("solver_bg.wasm")).length).toBeGreaterThan(1);
    });
  });
}

for (const file of ["canfield-hard.bin", "canfield/index.html"]) {
  test(`a host that answers ${file} with its front page has nothing kept`, async ({ page, host }) => {
    host.misanswers = (asked) => asked.endsWith(file);
    await page.goto(`${host.url}rules/canfield.html`);
    await expect.poll(() => host.requests.some(host.misanswers)).toBe(true);
    await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);
    expect(await kept(page)).toEqual([]);

    host.misanswers = () => false;
    await page.reload();
    await keptOffline(page);
  });
}

test("a page whose script cannot be fetched says so", async ({ page, host }) => {
  host.misanswers = (file) => file.endsWith("page.js");
  await page.goto(host.url);
  await expect(page.getByText("could not be loaded")).toBeVisible();
});

test("an update is offered, keeps the game, and leaves other tabs working", async ({ table, page, context, host }) => {
  await page.goto(`${host.url}#canfield/7`);
  await keptOffline(page);
  await table.play("draw");
  const other = new Table(await context.newPage());
  await other.page.goto(`${host.url}#canister/1`);
  await isUp(other.page);
  const update = table.button("Update now");
  await expect(update).toHaveCount(0);

  host.publishNextRelease();
  await page.bringToFront();
  await lookForUpdate(page);
  await Promise.all([page.waitForEvent("load"), update.click()]);
  expect(await release(page)).toContain("app-next");
  await table.shows(after(deal("canfield", "7"), ["draw"]));

  await goOffline(page, host);
  await other.page.goto(`${host.url}#american-canister/daily/2026-01-05`);
  await other.shows(deal("american-canister", "--daily", "2026-01-05"));
  expect(await release(other.page)).not.toContain("app-next");

  await other.page.close();
  await table.reload();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("the first release's service worker gives way with its tab still open", async ({ page, host }) => {
  const write = (name: string, text: string) => writeFileSync(path.join(host.directory, name), text);
  const first = { id: "0123456789abcdef", assets: "app-first", paths: ["index.html"] };
  write("index.html", `<title>app-first</title><script>navigator.serviceWorker.register("sw.js")</script>`);
  write("sw.js", `const RELEASE = ${JSON.stringify(first)};${readFileSync(fixture("first-release-sw.js"), "utf8")}`);
  await page.goto(host.url);
  await keptOffline(page);

  host.publish();
  await page.reload();
  await expect(page).toHaveTitle("app-first");
  await expect.poll(() => page.evaluate(async () => (await fetch("./")).text())).toContain("solitaire");
  await page.reload();
  await isUp(page);
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the table opens with no deck, says so, and tries again", async ({ table, page }) => {
    await page.route("**/deck-*", (route) => route.abort());
    await table.open("#canfield/7");
    await table.says("could not be loaded");
    await table.play("draw");
    await table.shows(after(deal("canfield", "7"), ["draw"]));
    await expect(page.locator('[data-in="1"]')).toHaveText(/[♣♦♥♠]/);
    await page.unrouteAll();
    await table.press("Try again");
    await expect(page.locator(".card text, .notice")).toHaveCount(0);
  });

  test("another deck stands in for a missing one until the network is back", async ({ table, page }) => {
    await page.route("**/deck-large-print*", (route) => route.abort());
    await table.open("#canfield/7");
    const face = () => page.locator('[data-in="1"]').innerHTML();
    const classic = await face();
    await table.press("Settings");
    await page.getByLabel("Large print").click();
    await expect(page.getByRole("dialog").getByText("could not be loaded")).toBeInViewport();
    await table.press("Close");
    await table.reload();
    await table.says("could not be loaded");
    await expect.poll(face).toBe(classic);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect.poll(face).not.toBe(classic);
    await expect(page.locator(".notice")).toHaveCount(0);
  });
});
