// A second tap on the spot of a first never quits, erases or restarts.

import { expect, test } from "./support/test.js";

const SCREENS = [
  { width: 320, height: 568, hasTouch: true },
  { width: 1280, height: 800, hasTouch: false },
];

for (const { hasTouch, ...viewport } of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height} by ${hasTouch ? "touch" : "mouse"}`, () => {
    test.use({ viewport, hasTouch });

    /** Taps twice on a control: in its middle, or where it lies nearest to `towards`. */
    async function doubleTap(simon, control, towards = control) {
      await control.scrollIntoViewIfNeeded();
      const [own, other] = [await control.boundingBox(), await towards.boundingBox()];
      const along = (edge, size) =>
        Math.min(Math.max(other[edge] + other[size] / 2, own[edge] + 8), own[edge] + own[size] - 8);
      const point = [along("x", "width"), along("y", "height")];
      for (const gap of [150, 1_000]) {
        await (hasTouch ? simon.page.touchscreen.tap(...point) : simon.page.mouse.click(...point));
        await simon.wait(gap);
      }
    }

    test("a double tap on Pause, Stop, Erase or Quit does nothing more", async ({ simon }) => {
      await simon.begin();
      await simon.player.loseAfter(1);
      await simon.click("start");
      await simon.player.play(2);
      await doubleTap(simon, simon.get("pause"));
      expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 3]);

      await simon.dialogs.open("scores");
      await simon.get("watch-stored").first().click();
      await simon.wait(1_000);
      await simon.click("pause");
      await doubleTap(simon, simon.get("quit"));
      expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 3]);

      await simon.dialogs.open("settings");
      await doubleTap(simon, simon.get("erase"));
      await simon.dialogs.close();
      expect(await simon.storage.games()).toHaveLength(1);

      await doubleTap(simon, simon.get("quit"));
      expect([await simon.phase(), await simon.number("reached")]).toEqual(["over", 2]);
    });

    test("a double tap in a dialog does not reach Encore's START or power, or Quit", async ({ simon }) => {
      await simon.open("#mode=encore");
      await simon.click("power");
      await simon.click("start");
      await simon.player.play(2);
      for (const beneath of ["start", "power", "quit"]) {
        await simon.dialogs.open("modes");
        await simon.dialogs.pick("encore");
        await doubleTap(simon, simon.get("done"), simon.get(beneath));
        if (await simon.dialogs.current.isVisible()) await simon.dialogs.close();
        expect([await simon.number("score"), await simon.storage.games()], beneath).toEqual([2, []]);
      }
    });
  });
}

test("a double click on More opens it, and presses nothing in it", async ({ simon, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await simon.begin();
  await simon.player.loseAfter(0);
  const { x, y, width, height } = await simon.get("more").boundingBox();
  const point = [x + width / 2, y + height / 2];
  await page.mouse.click(...point);
  const beneath = await page.evaluate(
    (at) => document.elementFromPoint(...at).closest("dialog button")?.textContent,
    point,
  );
  expect(beneath).toBeTruthy();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(simon.get("watch")).toBeVisible();
});
