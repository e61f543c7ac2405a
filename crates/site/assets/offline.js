// The page's side of offline play. Importing it starts the service worker.
const assets = new URL(".", import.meta.url).href;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Names each asset that this page uses to every release's worker, so that they keep it.
 * @param {ServiceWorkerRegistration} registration
 */
function reportUse(registration) {
  new PerformanceObserver((entries) => {
    const urls = entries.getEntries().map(({ name }) => name);
    const used = urls.filter((url) => url.startsWith(assets)).map((url) => url.slice(assets.length));
    for (const worker of [registration.active, registration.waiting, registration.installing])
      worker?.postMessage({ assets, used });
  }).observe({ type: "resource", buffered: true });
}

/** @param {() => void} announce */
async function watch(announce) {
  const workers = navigator.serviceWorker;
  const found = (registration = await workers.register(new URL("../sw.js", assets)));
  workers.ready.then(reportUse);
  // The first release to be installed passes through waiting too, but replaces nothing.
  const look = () => found.waiting && found.active && announce();
  const follow = () => found.installing?.addEventListener("statechange", look);
  found.addEventListener("updatefound", follow);
  follow();
  look();
  // An installed app may stay open for weeks without the navigation that would look for a release.
  document.addEventListener("visibilitychange", () => document.hidden || found.update().catch(() => {}));
}

/** @type {Promise<void>} Settles once a newer release is ready to take over. */
export const updateWaits = new Promise((announce) => {
  // Private windows and plain HTTP have no service workers. The game still plays online.
  watch(announce).catch(() => {});
});

/** Reloads into the newest release, which another tab may have switched to already. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
  waiting.postMessage({ takeOver: true });
}
