// The page on a phone-sized screen, with the CPU slowed four times unless a test says otherwise.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fixture, parts } from "../support/positions";
import { after, deal, solution } from "../support/programs";
import { expect, Table, test } from "../support/table";
import { inputToPaint, percentile, slowCpu, spread } from "./measure";

const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function watchLoad() {
  window.shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => (window.shifted += shift.value))).observe({
    type: "layout-shift",
  });
  window.playable = new Promise((resolve) => {
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(
      () => document.querySelector("[data-card]") && (window.laidOut ??= performance.now()) && painted(),
    ).observe(document, {
      childList: true,
      subtree: true,
    });
  });
}

/** This build's address and, if FAIRDEAL_BASELINE names another binary, that one's, to measure in turn. */
async function withReleases(baseURL, measure) {
  const baseline = process.env.FAIRDEAL_BASELINE && spawn(process.env.FAIRDEAL_BASELINE, ["serve", "--port", "0"]);
  const printed = baseline && String(await once(baseline.stdout, "data"));
  const releases = { now: baseURL, ...(baseline && { baseline: /http\S+/.exec(printed)[0] }) };
  try {
    await measure(Object.entries(releases));
  } finally {
    baseline?.kill();
  }
}

function report(what, samples) {
  for (const [release, times] of Object.entries(samples)) console.log(`${what}, ${release}: ${spread(times)}`);
  if (samples.baseline)
    console.log(`  ratio ${(percentile(samples.now, 0.5) / percentile(samples.baseline, 0.5)).toFixed(2)}`);
}

test("a first visit on a slow link", ({ browser, baseURL, viewport }) =>
  withReleases(baseURL, async (releases) => {
    // The server compresses a file hardest some time after it is first asked for.
    const warm = await browser.newPage({ viewport });
    for (const [, url] of releases) await warm.goto(url).then(() => warm.waitForTimeout(8000));
    await warm.close();
    const samples = {};
    for (let visit = 0; visit < 7; visit++) {
      for (const [release, url] of releases) {
        const page = await browser.newPage({ viewport, serviceWorkers: "block" });
        await (await slowCpu(page)).send("Network.emulateNetworkConditions", LINK);
        await page.addInitScript(watchLoad);
        await page.goto(url);
        const painted = await page.evaluate("playable");
        (samples[release] ??= []).push(painted);
        await page.waitForTimeout(1000);
        const [bytes, shifted] = await page.evaluate(() => {
          const needed = performance
            .getEntries()
            .filter((entry) => entry.encodedBodySize && entry.startTime < window.laidOut);
          return [needed.reduce((sum, entry) => sum + entry.encodedBodySize, 0), window.shifted];
        });
        if (visit === 0)
          console.log(`${release}: ${(bytes / 1000).toFixed(1)} kB before the cards; layout shift ${shifted}`);
        await page.close();
      }
    }
    report("cards painted", samples);
  }));

const tapsOf = (table, moves) =>
  moves
    .flatMap((move) => (move === "draw" ? ["stock"] : parts(move)))
    .map((target) => () => table.point(target).then(({ x, y }) => table.page.touchscreen.tap(x, y)));

for (const game of ["british-canister", "canfield"]) {
  test(`${game}: taps that move a card`, ({ context, baseURL }) =>
    withReleases(baseURL, async (releases) => {
      const samples = {};
      for (const date of ["2026-01-07", "2026-01-14"]) {
        const line = solution(deal(game, "--daily", date)).slice(0, 40);
        const movesCard = line.flatMap((move) => (move === "draw" ? [true] : [false, true]));
        for (const [release, url] of releases) {
          const table = new Table(await context.newPage());
          await table.page.goto(`${url}#${game}/daily/${date}`);
          await table.page.locator("[data-outlook=winnable]").waitFor();
          await slowCpu(table.page);
          const times = await inputToPaint(table.page, tapsOf(table, line));
          await table.shows(after(deal(game, "--daily", date), line));
          (samples[release] ??= []).push(...times.filter((_, tap) => movesCard[tap]));
          await table.page.close();
        }
      }
      report("tap to paint", samples);
    }));

  test(`${game}: a drag`, async ({ table, page }) => {
    await slowCpu(page);
    await table.open(`#${game}/daily/2026-01-08`);
    await page.waitForTimeout(1000);
    const start = await table.point("2");
    await table.carry((await table.cards())["1"].at(-1), start);
    const frames = page.evaluate(async () => {
      const stamps = [];
      while (stamps.length < 180) stamps.push(await new Promise(requestAnimationFrame));
      return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
    });
    let dragging = true;
    void frames.then(() => (dragging = false));
    for (let step = 0; dragging; step++)
      await page.mouse.move(180 + 120 * Math.sin(step / 9), 260 + 120 * Math.cos(step / 7));
    const gaps = await frames;
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    console.log(`drag: ${rate.toFixed(1)} frames a second, longest ${percentile(gaps, 1).toFixed(0)} ms`);
  });
}

test("a 10,000-move game beside 10,000 finished games", async ({ table, page, context }) => {
  await table.open(`#canfield/7&moves=${Array(10_000).fill("draw")}`);
  await page.evaluate(() => {
    for (let deal = 0; deal < 10_000; deal++) {
      const data = {
        deal,
        game: "canfield",
        grade: "easy",
        daily: null,
        at: deal,
        aided: false,
        win: { seconds: 300, moves: 120 },
      };
      localStorage[`fairdeal:record:${deal}`] = JSON.stringify({ version: 1, data });
    }
  });
  await page.close();
  const slow = new Table(await context.newPage());
  await slowCpu(slow.page);
  await slow.page.addInitScript(watchLoad);
  await slow.open("#canfield");
  console.log(`resumed in ${(await slow.page.evaluate("playable")).toFixed(0)} ms`);
  console.log(`a move: ${spread(await inputToPaint(slow.page, tapsOf(slow, Array(20).fill("draw"))))}`);
  await slow.press("More");
  console.log(`statistics: ${spread(await inputToPaint(slow.page, [() => slow.press("Statistics")]))}`);
});

/** An export with `count` results of Canfield, three hours apart, of which two in three are wins. */
function lifetime(count) {
  const records = Array.from({ length: count }, (_, index) => {
    const began = Date.UTC(1990, 0) + index * 10_800_000;
    const deal = parseInt(createHash("sha256").update(String(index)).digest("hex").slice(0, 13), 16);
    const result = { deal, game: "canfield", grade: ["easy", "medium", "hard", "easy"][index % 4], at: began };
    if (index % 3 === 0) return { ...result, cards_up: index % 40 };
    const win = { seconds: 200 + (index % 700), moves: 90 + (index % 120), own: true };
    return { ...result, began, at: began + win.seconds * 1000, cards_up: 52, win };
  });
  const small = JSON.parse(readFileSync(fixture("saves/export-2.json"), "utf8"));
  return Buffer.from(JSON.stringify({ ...small, games: [], records }));
}

test("Statistics with 100,000 results, at full speed", async ({ table, page }) => {
  await table.open("#canfield");
  await table.press("Settings");
  const file = { name: "lifetime.json", mimeType: "application/json", buffer: lifetime(100_000) };
  await page.getByLabel("Import").setInputFiles(file);
  const note = page.locator("dialog .note");
  await expect(note).toContainText(/imported/i, { timeout: 300_000 });
  const outcome = await note.textContent();
  test.skip(/larger than|full/.test(outcome), `this release cannot hold them: ${outcome}`);
  expect(outcome).toMatch(/^Imported/);
  await table.press("Close");
  await page.addInitScript(watchLoad);
  const [loads, openings] = [[], []];
  for (let visit = 0; visit < 7; visit++) {
    await table.reload();
    loads.push(await page.evaluate("playable"));
    await table.open("#canfield/7");
    await table.press("More");
    openings.push(...(await inputToPaint(page, [() => table.press("Statistics")])));
    await expect(page.getByRole("row", { name: /^Played/ })).toContainText("100,000");
    await table.press("Close");
  }
  const stored = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  console.log(`${stored} characters stored\ncards painted: ${spread(loads)}\nstatistics: ${spread(openings)}`);
});
