// Keeps one whole release for offline play. A new release installs beside the old one and takes
// over only when every tab has closed, so versions never mix and no game is interrupted.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `fairdeal ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const immutable = path.startsWith(RELEASE.assets);
  const response = await fetch(path, { cache: immutable ? "default" : "reload" });
  if (!response.ok) throw new Error(`${path} is missing`);
  if (immutable) return cache.put(path, response);

  const text = await response.text();
  if (!text.includes(RELEASE.assets)) throw new Error(`${path} is from another release`);
  // A copy forgets any redirect, which a navigation would refuse.
  return cache.put(path, new Response(text, { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.paths.map((path) => keep(cache, path)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
