// Keeps one whole release for offline play, in the languages that have been used. A new release
// installs beside it, and takes over when a player asks or every tab has closed. Tabs of an older
// release keep their assets until they close.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const ASSETS = ROOT + RELEASE.assets;
const FAMILY = `fairdeal ${ROOT} `;
/** Caches of releases whose pages can offer an update. The first release's could not. */
const OFFERING = `${FAMILY}release `;
const CACHE = OFFERING + RELEASE.id;

const [ENGLISH] = RELEASE.languages;

/** @param {string} path of a page or an asset. One that names no language gives undefined. */
const languageIn = (path) => RELEASE.languages.find((language) => path.startsWith(`${language}/`));

/** @param {string} path */
const languageOfPage = (path) => languageIn(path) ?? ENGLISH;

/** @param {string} language */
const folderOf = (language) => (language === ENGLISH ? "" : `${language}/`);

/**
 * The languages whose front pages are in any of these caches.
 * @param {string[]} cacheNames
 */
async function languagesKeptIn(cacheNames) {
  const kept = [];
  for (const cacheName of cacheNames)
    for (const language of RELEASE.languages)
      if (await caches.match(`${ROOT}${folderOf(language)}index.html`, { cacheName, ignoreVary: true }))
        kept.push(language);
  return kept;
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(ROOT));
}

const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/**
 * An asset, from the cache or else checked and put there.
 * @param {string} name
 */
async function keepAsset(name) {
  const [url, integrity] = [ASSETS + name, RELEASE.digests[name]];
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  await cache.put(url, response.clone());
  return response;
}

/**
 * Hosts may add to a page, so it is known by a mark rather than by a digest.
 * @param {[string, string]} page its path and its mark
 */
async function keepPage([path, mark]) {
  const response = await fetch(ROOT + path, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(mark)) throw new Error(`${path} is not from this release`);
  // A copy forgets any redirect, which a navigation would refuse.
  await (await caches.open(CACHE)).put(ROOT + path, new Response(text, { headers: response.headers }));
}

/**
 * Fetches whatever the cache lacks. Gives the first failure, once all have been tried.
 * @param {string[]} languages
 */
async function fill(languages) {
  const requests = await (await caches.open(CACHE)).keys();
  const held = new Set(requests.map(({ url }) => url));
  const assets = Object.keys(RELEASE.digests).filter((name) => {
    const language = languageIn(name);
    return !held.has(ASSETS + name) && (!language || languages.includes(language));
  });
  const pages = Object.entries(RELEASE.pages).filter(
    ([path]) => !held.has(ROOT + path) && languages.includes(languageOfPage(path)),
  );
  const results = await Promise.allSettled([...assets.map(keepAsset), ...pages.map(keepPage)]);
  return results.find((result) => result.status === "rejected");
}

async function install() {
  const others = await otherCaches();
  const inUse = (await openTabs()).map(({ url }) => languageOfPage(url.slice(ROOT.length)));
  const failure = await fill([...inUse, ...(await languagesKeptIn(others))]);
  if (failure) {
    await caches.delete(CACHE);
    throw failure.reason;
  }
  if (!others.some((name) => name.startsWith(OFFERING))) await worker.skipWaiting();
}

/** Drops the other releases, if the one tab that is open has no use for them. */
async function tidy() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await openTabs()).length > 1) return;
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
}

/**
 * A page asks this release to take over, or says which assets it is running on and in what language.
 * @param {{ takeOver?: boolean, assets?: string, language?: string }} message
 */
async function hear({ takeOver, assets, language = ENGLISH }) {
  if (takeOver) return worker.skipWaiting();
  if (assets !== ASSETS) return;
  await tidy();
  // The browser, or another app on the same origin, may have emptied the cache.
  await fill([language]);
}

/** @param {string} path */
const keptPage = (path) => caches.match(ROOT + path, { cacheName: CACHE, ignoreVary: true });

/**
 * A page that is not kept. With no network, the same page in a language that is kept will do.
 * @param {Request} request
 * @param {string} path
 */
async function fetchPage(request, path) {
  try {
    return await fetch(request);
  } catch (error) {
    const asked = languageOfPage(path);
    const other = (await languagesKeptIn([CACHE])).find((language) => language !== asked);
    if (!other || request.mode !== "navigate") throw error;
    const same = folderOf(other) + path.slice(folderOf(asked).length);
    if (!(await keptPage(same))) throw error;
    return Response.redirect(ROOT + same.replace(/index\.html$/, ""));
  }
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname;
  const name = url.slice(ASSETS.length);
  if (url.startsWith(ASSETS) && Object.hasOwn(RELEASE.digests, name))
    // With storage full an asset cannot be kept, but can still be used.
    return keepAsset(name).catch(() => fetch(request));

  const path = url.slice(ROOT.length);
  const page = [path, `${path}.html`, path.replace(/(^|\/)$/, "$1index.html")].find(isPage);
  if (page) return (await keptPage(page)) ?? fetchPage(request, page);
  // Relative links need the slash to be right.
  if (isPage(`${path}/index.html`)) return Response.redirect(`${url}/${search}`);
  if (isPage(path.replace(/\/$/, ".html"))) return Response.redirect(url.replace(/\/$/, ".html") + search);
  const older = path.startsWith("app-") ? await caches.match(url, { ignoreVary: true }) : undefined;
  return older ?? fetch(request);
}

/** @param {string} path */
function isPage(path) {
  return Object.hasOwn(RELEASE.pages, path);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(hear(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(respond(event.request));
});
