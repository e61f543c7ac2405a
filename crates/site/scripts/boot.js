// Starts the game, and only then sets about keeping the site for offline play.
/* global DIGESTS, ODDS */
import init, { start } from "./page.js";

const html = document.documentElement;
const assets = new URL(".", import.meta.url).href;
const { game = "", name = "", languages = "", feedback } = document.getElementById("site")?.dataset ?? {};
const [ownLanguage] = languages.split(" ");

/**
 * An asset's bytes, which are those of this release.
 * @param {string} name
 */
async function load(name) {
  if (!DIGESTS[name]) throw new Error(`${name} is not in this release`);
  const integrity = DIGESTS[name];
  const begun = window.fairdealRequests.get(name);
  window.fairdealRequests.delete(name);
  const response = await (begun ?? fetch(assets + name, { integrity })).catch(() =>
    fetch(assets + name, { integrity, cache: "reload" }),
  );
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} language */
async function loadWords(language) {
  return { language, source: new TextDecoder().decode(await load(`${language}/words.ftl`)) };
}

/** @type {(value?: unknown) => void} */
let announceUpdate = () => {};
const updateWaits = new Promise((resolve) => (announceUpdate = resolve));
const offline = () => import("./offline.js");

/** @type {import("./page.js").Site} */
const site = {
  root: new URL("..", assets).href,
  assets,
  game,
  language: ownLanguage,
  name,
  feedback,
  odds: (variant) => ODDS[variant],
  load,
  onUpdate: (callback) => void updateWaits.then(() => callback()),
  keepOffline: () => void offline().then(({ checkCache }) => checkCache()),
  applyUpdate: () => void offline().then(({ applyUpdate }) => applyUpdate()),
};

if (html.dataset.boot === "loading") {
  try {
    const [{ language, source }] = await Promise.all([
      loadWords(html.dataset.language ?? ownLanguage).catch(() => loadWords(ownLanguage)),
      // A checked fetch cannot be compiled as it arrives, so it is the second try.
      init({ module_or_path: assets + "page_bg.wasm" }).catch(() => init({ module_or_path: load("page_bg.wasm") })),
    ]);
    await new Promise((resolve) => start(site, language, source, resolve));
  } catch (error) {
    html.dataset.boot = "failed";
    throw error;
  }
  const panels = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assets + "panels.css" });
  await new Promise((settle) => {
    panels.onload = panels.onerror = settle;
    document.head.append(panels);
  });
  html.dataset.boot = "up";
  offline().then(({ updateWaits }) => updateWaits.then(announceUpdate));
}
