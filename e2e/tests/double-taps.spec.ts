// The second half of a double tap presses only a control that repeats.
import type { Locator } from "@playwright/test";
import { after, deal } from "../support/programs";
import { expect, PHONE, test } from "../support/table";

async function middle(control: Locator) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function doubleClick(control: Locator) {
  const { x, y } = await middle(control);
  await control.page().mouse.dblclick(x, y);
}

/** The touches carry their own times, so a slow machine cannot pull them apart. */
async function doubleTap(control: Locator) {
  const point = await middle(control);
  const devTools = await control.page().context().newCDPSession(control.page());
  const now = Date.now() / 1000;
  for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [point] : [];
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.05 });
  }
}

for (const [input, twice] of Object.entries({ "a double click": doubleClick, "a double tap": doubleTap })) {
  test.describe(input, () => {
    test.use({ viewport: PHONE, hasTouch: true });

    test("draws twice and undoes twice, but deals once", async ({ table, page }) => {
      await table.open("#canfield/easy/1");
      const start = await table.cards();
      await twice(table.pile("stock"));
      await expect(page.getByText("2 moves")).toBeVisible();
      await twice(table.button("Undo"));
      await expect.poll(() => table.cards()).toEqual(start);
      await twice(table.button("New game"));
      await expect(page).toHaveURL(/easy\/2$/);
    });

    test("skips one task of a lesson", async ({ table, page }) => {
      await table.open("#british-canister/lesson/1");
      await twice(table.button("Skip"));
      await expect(page.locator(".meter")).toContainText(/ 2 of \d/);
    });

    test("falls through to no backdrop, dialog or card", async ({ table, page }) => {
      await table.open("#british-canister/7");
      await twice(table.button("More"));
      await expect(page.getByRole("dialog", { name: "More" })).toBeVisible();
      await twice(table.button("Close"));
      await expect(page.getByRole("dialog")).toBeHidden();
      await twice(table.button("Coach"));
      await expect(page.getByRole("dialog", { name: "Coach" })).toBeVisible();
      await expect(page.locator("dialog :checked, [data-card][aria-pressed]")).toHaveCount(0);
    });

    test("on a dialog's button does not draw from the stock that it uncovers", async ({ table, page }) => {
      await table.open("#canfield/7");
      const stock = await middle(table.pile("stock"));
      await table.press("More");
      await table.button("Close").evaluate((button, { x, y }) => {
        button.style.cssText = `position: fixed; z-index: 1; left: ${x - 20}px; top: ${y - 20}px`;
      }, stock);
      await twice(table.button("Close"));
      await expect(page.getByRole("dialog")).toBeHidden();
      await table.shows(deal("canfield", "7"));
      await table.play("draw");
      await table.shows(after(deal("canfield", "7"), ["draw"]));
    });
  });
}
