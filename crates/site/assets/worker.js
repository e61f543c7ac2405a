// Runs the solver in slices. Between slices a newer question replaces the old one.
// In: [number, position or null]. Out: [number, answer as JSON], or [number] after a failure.
import init, { Job } from "./solver.js";

const STATES_A_SLICE = 10_000;

const loaded = init({ module_or_path: new URL("solver_bg.wasm", import.meta.url) });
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
 * @param {string | null} position
 */
async function decide(number, position) {
  await loaded;
  // The last search gives back its memory before the next one starts.
  job?.free();
  job = position === null || number !== latest ? undefined : new Job(position);
  while (job && number === latest) {
    const answer = job.step(STATES_A_SLICE);
    if (answer !== undefined) return postMessage([number, answer]);
    await breathe();
  }
}

addEventListener("message", (/** @type {MessageEvent<[number, string | null]>} */ { data: [number, position] }) => {
  latest = number;
  decide(number, position).catch(() => postMessage([number]));
});
