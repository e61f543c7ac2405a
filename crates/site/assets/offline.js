// The page's side of offline play. Importing it starts the service worker.
const assets = new URL(".", import.meta.url).href;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Has the worker check that it holds all of this page's release, in this page's language. */
export async function checkCache() {
  const ready = await navigator.serviceWorker?.ready;
  const [language] = document.documentElement.lang.split("-");
  ready?.active?.postMessage({ assets, language });
}

/** @param {() => void} announce */
async function watch(announce) {
  const workers = navigator.serviceWorker;
  const found = (registration = await workers.register(new URL("../sw.js", assets)));
  // The first release to be installed passes through waiting too, but replaces nothing.
  const look = () => found.waiting && found.active && announce();
  const follow = () => found.installing?.addEventListener("statechange", look);
  found.addEventListener("updatefound", follow);
  follow();
  look();
  checkCache();
  addEventListener("online", checkCache);
  // An installed app may stay open for weeks without the navigation that would look for a release.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    found.update().catch(() => {});
    checkCache();
  });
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
