// Starts the game, and only then sets about keeping the site for offline play.
import init, { start } from "./page.js";

try {
  await init({ module_or_path: new URL("page_bg.wasm", import.meta.url) });
  await start();
} catch (error) {
  const text = document.getElementById("splash-text");
  if (text) text.textContent = "The game could not be loaded. It needs WebAssembly. You can still read the rules.";
  throw error;
}

try {
  await navigator.serviceWorker.register("sw.js");
} catch {
  // Private windows and plain HTTP have no service workers. The game still plays online.
}
