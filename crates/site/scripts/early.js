// Runs inside every page before it is painted. Old browsers must be able to read it, to be told so.
(function () {
  var html = document.documentElement;
  var site = /** @type {HTMLElement} */ (document.currentScript);
  var assets = site.getAttribute("data-assets");
  /** @type {Record<string, string>} */
  var settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("fairdeal:settings") || "").data || {};
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
  } catch (_) {
    // There are no settings yet, or storage is closed to the page.
  }
  /**
   * @param {string} key
   * @param {string[]} choices the first of which is the default
   */
  function chosen(key, choices) {
    return choices[Math.max(0, choices.indexOf(settings[key]))];
  }
  var back = chosen("back", ["lattice", "fan", "tartan", "star"]);
  html.setAttribute("data-theme", chosen("theme", ["light", "dark", "high-contrast"]));
  html.setAttribute("data-cloth", chosen("cloth", ["green", "blue", "wine", "slate"]));
  html.setAttribute("data-back", back);
  if (!site.hasAttribute("data-game")) return;

  // Between them these rule out every browser that lacks anything else which the page uses.
  var able =
    window.WebAssembly &&
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height:1dvh") &&
    matchMedia("(width>=0px)").matches;
  html.setAttribute("data-boot", able ? "loading" : "too-old");
  if (!able) return;

  /** @param {Event} event */
  function noteFailure(event) {
    if (event.target instanceof HTMLScriptElement) html.dataset.boot = "failed";
  }
  addEventListener("error", noteFailure, true);

  var languages = (site.getAttribute("data-languages") || "").split(" ");
  var language = chosen("language", languages);
  html.setAttribute("data-language", language);
  window.fairdealRequests = new Map();
  /**
   * @param {string} name
   * @param {string} key of the attribute that has its digest
   */
  function begin(name, key) {
    var response = fetch(assets + name, { integrity: site.getAttribute("data-" + key) || "" });
    response.catch(function () {});
    window.fairdealRequests.set(name, response);
  }
  // A page has the digests of its own language alone.
  if (language === languages[0]) {
    var deck = chosen("deck", ["classic", "large-print"]);
    begin(language + "/words.ftl", "words");
    begin(language + "/deck-" + deck + ".txt", deck);
  }
  new Image().src = assets + "back-" + back + ".svg";
})();
