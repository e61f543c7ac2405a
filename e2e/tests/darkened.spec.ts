// Cards can be read when the browser darkens sites, or forces its own colours on them.
import { HEADLESS_CHROMIUM } from "../support/programs";
import { expect, test } from "../support/table";

/** How far apart, from 0 to 255, the lightest and darkest pixels in part of the page are. */
async function contrast(page, clip) {
  const shot = await page.screenshot({ clip });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const greens = pen.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 1);
      return Math.max(...greens) - Math.min(...greens);
    },
    [...shot],
  );
}

async function expectLegibleIndices(table, least) {
  for (const card of ["QC", "KD"]) {
    const { x, y, width } = await table.card(card).boundingBox();
    const index = { x: x + 4, y: y + 4, width: width / 3, height: width / 5 };
    expect(await contrast(table.page, index), card).toBeGreaterThan(least);
  }
}

// Unlike DevTools' imitation of it, the real thing darkens even a site that has opted out.
test.use({
  launchOptions: { executablePath: HEADLESS_CHROMIUM, args: ["--blink-settings=forceDarkModeEnabled=true"] },
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`in a darkening browser, under a ${colorScheme} system theme`, async ({ table, page }, info) => {
    await page.emulateMedia({ colorScheme });
    await table.openScene("refill");
    await table.hint();
    for (const theme of ["Light", "Dark", "High contrast"]) {
      await table.setting(theme);
      await page.screenshot({ path: info.outputPath(`${theme}.png`) });
      await expectLegibleIndices(table, 130);
    }
  });
}

test("with forced colours", async ({ table, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await table.openScene("refill");
  await expectLegibleIndices(table, 180);
});
