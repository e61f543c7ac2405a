// The site in other languages, and under another name.
import { test } from "../support/host";
import { expect } from "../support/table";

const html = (page) => page.locator("html");

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("a first visit offers German, and the whole page follows without losing the game", async ({ table, page }) => {
    await table.open("canfield/#canfield/7");
    await table.play("draw");
    const cards = await table.cards();
    const face = await page.locator("[data-card^=J], [data-card^=Q]").first().innerHTML();
    await table.press("Auf Deutsch spielen");
    await expect(page).toHaveURL(/\/de\/canfield\/#canfield\/7$/);
    await expect(html(page)).toHaveAttribute("lang", "de");
    await expect(page).toHaveTitle(/Canfield-Patience/);
    await expect(page.locator("#rules")).toContainText("Zielstapel");
    await expect(page.locator("[data-in=reserve]")).toHaveAccessibleName(/^(Kreuz|Karo|Herz|Pik)-\w+, Reserve$/);
    await expect.poll(() => page.locator("[data-card^=J], [data-card^=Q]").first().innerHTML()).not.toBe(face);
    expect(await table.cards()).toEqual(cards);

    await table.open("#canfield/7");
    await expect(page).toHaveURL(/\/de\/#canfield\/7$/);
    expect(await table.cards()).toEqual(cards);
    await page.getByRole("link", { name: "English" }).click();
    await expect(table.button("Undo")).toBeAttached();
    await table.reload();
    await expect(html(page)).toHaveAttribute("lang", "en-GB");
  });
});

test("Settings keeps the focus as the language changes, and Back does not undo the choice", async ({ table, page }) => {
  await table.open("#canfield/7");
  await table.press("Settings");
  await page.getByLabel("Français").click();
  await expect(page.getByRole("dialog", { name: "Options" })).toContainText("locuteurs natifs");
  await expect(page.getByLabel("Français")).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL(/\/fr\/#canfield\/7$/);
  await expect(table.button("Indice")).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each language's rules can be reached and read", async ({ page }) => {
    await page.goto("canfield/");
    for (const [language, heading] of [
      ["Deutsch", "Häufige Fragen"],
      ["Español", "Preguntas frecuentes"],
      ["Français", "Questions fréquentes"],
      ["English", "Common questions"],
    ]) {
      await page.getByRole("link", { name: language }).click();
      await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    }
  });
});

test.describe("on a static host", () => {
  test.use({ serviceWorkers: "allow", tolerated: /Failed to load|ERR_|integrity|Fetch API/ });

  test("only the language in use is fetched, and it works offline from any address", async ({ table, page, host }) => {
    await page.goto(`${host.url}es/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const inLanguages = host.requests.filter((path) => /\.(html|ftl)$|deck-|diagram-/.test(path));
    expect(inLanguages.filter((path) => !/(^|\/)es\//.test(path))).toEqual([]);
    host.stop();

    await page.goto(`${host.url}canfield/#canfield/lesson/1`);
    await expect(page).toHaveURL(/\/es\/canfield\/#canfield\/lesson\/1$/);
    await table.says("Para ganar");
    await table.press("Ajustes");
    await page.getByLabel("Deutsch").click();
    await expect(page.getByRole("dialog")).toContainText("No se ha podido cargar ese idioma");
    await expect(page.getByLabel("Español")).toBeChecked();
  });

  test("a language chosen later is kept for offline play too", async ({ table, page, host }) => {
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await table.press("Settings");
    await page.getByLabel("Deutsch").click();
    const isKept = (url) => caches.match(url).then(Boolean);
    await expect.poll(() => page.evaluate(isKept, `${host.url}de/rules/canister.html`)).toBe(true);
    host.stop();
    await page.goto(`${host.url}#canfield/lesson/1`);
    await table.says("Zum Sieg");
  });

  test("an owner's name stands wherever ours would, as text", async ({ table, page, host }) => {
    const name = '<i>Ann & "Bob"</i>';
    host.publish("--name", name);
    await page.goto(`${host.url}#canfield/daily/2026-01-05`);
    await expect(page.locator(".brand")).toHaveText(name);
    expect(await page.title()).toContain(name);
    for (const panel of ["More", "Share"]) {
      await table.press(panel);
      expect(await page.locator("body").innerText()).not.toContain("Fairdeal");
    }
    await table.press("Close", "Settings");
    const [download] = await Promise.all([page.waitForEvent("download"), table.press("Export")]);
    expect(download.suggestedFilename()).toMatch(/^i-ann-bob-i-\d{4}-/);
  });
});
