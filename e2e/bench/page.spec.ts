// The page on a phone-sized screen, with the CPU slowed four times.
import { parts } from "../support/positions";
import { deal, solution } from "../support/programs";
import { Table, test } from "../support/table";
import { inputToPaint, percentile, slowCpu, spread } from "./measure";

const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function watchLoad() {
  window.shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => (window.shifted += shift.value))).observe({
    type: "layout-shift",
  });
  window.playable = new Promise((resolve) => {
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(() => document.querySelector("[data-card]") && painted()).observe(document, {
      childList: true,
      subtree: true,
    });
  });
}

test("a first visit on a slow link", async ({ browser, baseURL, viewport }) => {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage({ viewport });
    await (await slowCpu(page)).send("Network.emulateNetworkConditions", LINK);
    await page.addInitScript(watchLoad);
    await page.goto(baseURL);
    times.push(await page.evaluate("playable"));
    await page.waitForTimeout(1000);
    const [bytes, shifted] = await page.evaluate(() => {
      const needed = performance
        .getEntries()
        .filter(({ name, entryType }) => entryType === "navigation" || /(style|boot|page)[._]/.test(name));
      return [needed.reduce((sum, entry) => sum + entry.encodedBodySize, 0), window.shifted];
    });
    console.log(`waited for ${(bytes / 1000).toFixed(0)} kB; layout shift ${shifted}`);
    await page.close();
  }
  console.log(`playable: ${spread(times)}`);
});

const tapsOf = (table, moves) =>
  moves
    .flatMap((move) => (move === "draw" ? ["stock"] : parts(move)))
    .map((target) => () => table.point(target).then(({ x, y }) => table.page.touchscreen.tap(x, y)));

for (const game of ["british-canister", "canfield"]) {
  test(`${game}: taps and drags`, async ({ table, page }) => {
    const line = solution(deal(game, "--daily", "2026-01-07"));
    await table.open(`#${game}/daily/2026-01-07`);
    await slowCpu(page);
    console.log(`input to paint: ${spread(await inputToPaint(page, tapsOf(table, line.slice(0, 60))))}`);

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
  console.log(`statistics: ${spread(await inputToPaint(slow.page, [() => slow.press("Statistics")]))}`);
});
