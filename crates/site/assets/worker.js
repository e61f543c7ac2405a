// Runs the coach in slices. Between slices a newer question replaces the old one.
// In: [number, question or null]. Out: [number, reply], or [number] after a failure.
import init, { Job } from "./solver.js";

const WORK_A_SLICE = 10_000;
/** How often a long job reports, in milliseconds. The page takes silence for a hang. */
const REPORT_EVERY = 400;

/** The browser may have kept a wrong answer from the host, so the second try goes past its cache. */
function load() {
  const url = new URL("solver_bg.wasm", import.meta.url);
  return init({ module_or_path: url }).catch(() => init({ module_or_path: fetch(url, { cache: "reload" }) }));
}

/** @type {Promise<unknown> | undefined} The first question starts it, and so is there to hear of a failure. */
let loaded;
let latest = 0;

/**
 * Lets messages in, without the delay that timers have.
 * @returns {Promise<unknown>}
 */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** @type {Job | undefined} */
let job;

/**
 * @param {number} number
 * @param {Uint8Array | null} question
 */
async function answer(number, question) {
  loaded ??= load();
  await loaded;
  // The last search gives back its memory before the next one starts.
  job?.free();
  job = undefined;
  if (question === null || number !== latest) return;
  job = new Job(question);
  for (let reported = performance.now(); job && number === latest; await breathe()) {
    const reply = job.step(WORK_A_SLICE);
    if (reply !== undefined) return postMessage([number, reply]);
    if (performance.now() - reported > REPORT_EVERY) {
      reported = performance.now();
      postMessage([number, job.progress()]);
    }
  }
}

addEventListener("message", (/** @type {MessageEvent<[number, Uint8Array | null]>} */ { data: [number, question] }) => {
  latest = number;
  answer(number, question).catch(() => postMessage([number]));
});
