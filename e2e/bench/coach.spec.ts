// The solver in its worker, at the machine's own speed.
import { GAMES } from "../support/positions";
import { after, fairdeal, legalMoves } from "../support/programs";
import { test } from "../support/table";
import { spread } from "./measure";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page: asks for a hint, and waits until it shows. */
async function timeHint() {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Hint").click();
  const isThinking = () => document.querySelector(".messages").textContent.includes("Thinking…");
  const hadToThink = isThinking();
  while (isThinking()) await new Promise((resume) => setTimeout(resume, 1));
  return [performance.now() - start, document.querySelector("[data-hint]")?.dataset.hint, hadToThink];
}

test("hints on bank deals, and along games that stray from them one move in four", async ({ table, page }) => {
  for (const game of GAMES) {
    const [dealt, along] = [[], []];
    for (const grade of ["easy", "medium", "hard"]) {
      for (let place = 21; place <= 30; place++) {
        await table.open(`#${game}/${grade}/${place}`);
        await page.waitForFunction(
          (id) => document.querySelector(".title p").textContent.endsWith(id),
          `deal ${place}`,
        );
        dealt.push((await page.evaluate(timeHint))[0]);
      }
    }
    for (const day of ["05", "08", "11"]) {
      let { position } = fairdeal(["deal", game, "--daily", `2026-01-${day}`])[0];
      await table.open(`#${game}/daily/2026-01-${day}`);
      await table.shows(position);
      for (let turn = 0; turn < 60 && (await table.root.getAttribute("data-status")) === "playing"; turn++) {
        const [time, hinted] = await page.evaluate(timeHint);
        const moves = legalMoves(position);
        const move = turn % 4 === 3 ? moves[turn % moves.length] : hinted;
        along.push(time);
        if (!move) break;
        position = after(position, [move]);
        await table.play(move);
      }
    }
    console.log(`${game}\n  new deals: ${spread(dealt)}\n  in play: ${spread(along)}`);
  }
});

test("the fair coach's decisions, asked for with no time to think ahead", async ({ table, page }) => {
  const times = [];
  await table.open("#canfield");
  await table.setting("No peeking");
  for (let number = 900_001; number <= 900_006; number++) {
    await table.open(`#canfield/${number}`);
    await page.waitForFunction((id) => document.querySelector(".title p").textContent.endsWith(id), `Deal ${number}`);
    for (let turn = 0; turn < 250 && (await table.root.getAttribute("data-status")) === "playing"; turn++) {
      const [time, hinted, hadToThink] = await page.evaluate(timeHint);
      if (hadToThink) times.push(time);
      if (!hinted) break;
      await table.play(hinted);
    }
  }
  console.log(`decisions: ${spread(times)}`);
});

/** Runs in the worker: decides each position, and reports its time and the memory held. */
async function solveAll(positions) {
  const { default: init, Job } = await import(new URL("solver.js", location.href).href);
  const results = positions.map((position) => {
    // The bytes of the question Decide: its place in the enum, the text's length in two groups of seven bits, the text.
    const text = new TextEncoder().encode(position);
    const [start, job] = [performance.now(), new Job(Uint8Array.of(0, text.length | 128, text.length >> 7, ...text))];
    while (job.step(10_000) === undefined);
    const result = { seconds: (performance.now() - start) / 1000 };
    job.free();
    return result;
  });
  return { results, bytes: (await init()).memory.buffer.byteLength };
}

test("speed against the native solver, memory, and idleness", async ({ table, page, browser }) => {
  const [worker] = await Promise.all([page.waitForEvent("worker"), table.open("#canfield/easy/1")]);
  await table.hint();
  for (const [game, count] of [
    ["canfield", "300"],
    ["canister", "3000"],
  ]) {
    const positions = fairdeal(["deal", game, "1", "--count", count]).map(({ position }) => position);
    const native = fairdeal(["solve", "-", "--threads", "1", "--time", "5s"], positions.join(""));
    const { results, bytes } = await worker.evaluate(solveAll, positions);
    const same = [...results.keys()].filter(
      (index) => native[index].verdict !== "unknown" && native[index].states < 6e6,
    );
    const [ours, theirs] = [results, native].map((all) => same.reduce((sum, index) => sum + all[index].seconds, 0));
    console.log(
      `${game}: ${same.length} equal searches take ${(ours / theirs).toFixed(2)}x the native time; worker ${(bytes / 2 ** 20).toFixed(0)} MB`,
    );
  }
  const devTools = await browser.newBrowserCDPSession();
  const cpu = async () =>
    (await devTools.send("SystemInfo.getProcessInfo")).processInfo
      .filter(({ type }) => type === "renderer")
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await page.waitForTimeout(2000);
  const before = await cpu();
  await page.waitForTimeout(5000);
  console.log(`idle: page and worker use ${(((await cpu()) - before) * 20).toFixed(1)}% of a core`);
});
