// Practice: tasks, lives, groups, and the drill that follows a miss.

import { intervals } from "./support/eyes.js";
import { expect, test } from "./support/test.js";

test("groups stand apart in time and on the ring", async ({ simon, page }) => {
  await simon.begin("#mode=practice&from=7&pace=steady&group=3");
  await simon.player.watch();
  expect(intervals(await simon.eyes.playback())).toEqual([1_000, 1_000, 1_500, 1_000, 1_000, 1_500]);
  const angles = await page
    .locator(".segment")
    .evaluateAll((all) => all.map(({ style }) => ({ at: Number(style.getPropertyValue("--from")) })));
  const steps = intervals(angles);
  expect(steps.map((step) => step > steps[0] + 5)).toEqual([false, false, true, false, false, true]);
});

test("a drill has the very sequence that was missed, shows it first, and leads back", async ({ simon }) => {
  await simon.begin();
  const missed = await simon.player.loseAfter(4);
  await simon.click("practise");
  const chips = simon.get("lesson").locator("[data-chip]");
  expect(await chips.evaluateAll((all) => all.map(({ dataset }) => dataset.chip))).toEqual(missed);
  expect(await simon.player.play()).toEqual(missed);
  expect([await simon.outcome(), await simon.number("score"), await simon.number("best")]).toEqual([
    "won",
    5,
    0,
  ]);
  await simon.click("back");
  expect([await simon.fragment(), await simon.phase()]).toEqual(["#mode=classic", "idle"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a child wins First steps by following the hand and the lights", async ({ simon, page }) => {
    const tapMiddle = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    const tap = (pad) => tapMiddle(simon.pad(pad).locator(".marks"));
    // The hand turns about its fingertip, which is where `left` and `top` put it.
    const followHand = async () => {
      await simon.wait(5_000);
      await expect(page.locator(".hand")).toBeVisible();
      const { x, y } = await simon.get("board").boundingBox();
      const { left, top } = await page.locator(".hand").evaluate((hand) => {
        const { left, top } = getComputedStyle(hand);
        return { left, top };
      });
      await page.touchscreen.tap(x + Number.parseFloat(left), y + Number.parseFloat(top));
    };
    await simon.open("#mode=practice&to=5&pace=slow&lives=0&pads=3");
    await followHand();
    await simon.wait(3_500);
    await expect(simon.get("board")).toHaveAttribute("data-cue", "watch");
    await simon.player.watch();
    await expect(simon.get("board")).toHaveAttribute("data-cue", "turn");
    await tap("blue");
    await followHand();
    await expect(simon.get("board")).toHaveAttribute("data-cue", "correct");

    await simon.player.play(4, tap);
    expect([await simon.outcome(), await simon.number("reached")]).toEqual(["won", 5]);
    await expect(simon.get("board")).toHaveClass(/celebrating/);
  });
});
