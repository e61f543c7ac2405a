// Coming back for the daily deal, sharing it, and the small comforts of the table.
import { storeWins } from "../support/dailies";
import { after, deal, solution } from "../support/programs";
import { expect, PHONE, type Table, test } from "../support/table";

/** Opens a daily one move from its end, and makes that move. */
async function win(table: Table, date: string) {
  const line = solution(deal("canfield", "--daily", date, "--draw-one"));
  await table.open(`#canfield/daily/${date}&rules=draw=1&moves=${line.slice(0, -1).join(",")}`);
  await table.play(...line.slice(-1));
  await table.is("won");
}

test("the next day offers the daily deal, the button follows it, and the game waits", async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await page.clock.setFixedTime("2026-03-08T12:00:00Z");
  await table.open("#canfield/7&rules=draw=1");
  await table.play("draw");
  await page.clock.setFixedTime("2026-03-09T12:00:00Z");
  await table.reload();
  await expect(table.button("Daily")).toHaveAttribute("data-daily", "new");
  await expect(table.button("Play today's deal")).toBeInViewport({ ratio: 1 });
  await table.press("Play today's deal");
  await table.shows(deal("canfield", "--daily", "2026-03-09", "--draw-one"));
  await table.play("draw");
  await expect(table.button("Daily")).toHaveAttribute("data-daily", "started");
  await expect(table.button("Daily")).toHaveAccessibleDescription("Today's deal is started");
  await win(table, "2026-03-09");
  await expect(table.button("Daily")).toHaveAttribute("data-daily", "won");
  await expect(page.getByRole("group", { name: "Result" })).toContainText(/The coach, without peeking, won in \d+/);
  await table.press("Back to your game");
  await table.shows(after(deal("canfield", "7", "--rule", "draw=1"), ["draw"]));
});

test("Share goes to the device's sheet, and to the dialog only if that fails", async ({ table, page }) => {
  await page.addInitScript(() => {
    const faults = ["AbortError", "NotAllowedError"];
    navigator.share = async (data) => {
      document.body.dataset.shared = data?.text;
      throw new DOMException("", faults.shift());
    };
  });
  await win(table, "2026-01-05");
  await table.press("Share");
  const lines = /^Fairdeal · Canfield · Draw one · Daily, 5 Jan 2026\nWon .*\n●○+\n\S+01-05&rules=draw=1$/u;
  await expect(page.locator("body")).toHaveAttribute("data-shared", lines);
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.press("Share");
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue(lines);
  await expect(page.getByLabel("Link to the game so far", { exact: true })).toBeHidden();
});

test("finished months stand on the shelf", async ({ table, page }) => {
  await page.clock.setFixedTime("2026-04-03T12:00:00Z");
  await table.open("#canfield/7");
  await storeWins(page, "canfield", "2026-01-01", "2026-04-02", ["2026-02-14"]);
  await table.reload();
  await table.press("Daily");
  await expect(page.getByRole("img", { name: /^Trophy for \w+ 2026$/ })).toHaveText(["Mar 2026", "Jan 2026"]);
});

test("a right click and the A key send up the safe cards", async ({ table, page }) => {
  await table.openScene("finish-british");
  await table.pile("8").click({ button: "right" });
  await table.is("won");
  await table.press("Undo");
  await table.is("playing");
  await page.keyboard.press("a");
  await table.is("won");
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a long press sends up the safe cards, and a pause before a drag does not", async ({ table, page }) => {
    const start = await table.openScene("finish-british");
    const devTools = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchEnd", target?: string) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints: target ? [await table.point(target)] : [] });
    await touch("touchStart", "JC");
    await page.waitForTimeout(800);
    await touch("touchMove", "FC");
    await touch("touchEnd");
    await table.shows(after(start, ["JC-F"]));

    await touch("touchStart", "8");
    await table.is("won");
    await touch("touchEnd");
    await table.press("Undo");
    await touch("touchStart", "JD");
    await page.waitForTimeout(800);
    await touch("touchEnd");
    await table.is("won");
  });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("cards fly for as long as the chosen speed says", async ({ table, page }) => {
    await page.addInitScript(() => {
      const play = Animation.prototype.play;
      Animation.prototype.play = function () {
        document.body.dataset.flight = String(this.effect?.getTiming().duration);
        play.call(this);
      };
    });
    await table.open("#canfield/7&rules=draw=1");
    for (const [speed, millis] of Object.entries({ Slow: "480", Fast: "120", Instant: null })) {
      await table.setting(speed);
      await table.reload();
      await table.play("draw");
      await expect(table.button("Undo")).toBeEnabled();
      expect(await page.locator("body").getAttribute("data-flight")).toBe(millis);
    }
  });
});
