// Pausing, restarting and reloading: no game is lost, and nothing outlives the game it belonged to.

import { KEYS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("resuming counts down and shows the round again, and no press scores twice", async ({ simon }) => {
  await simon.begin();
  await simon.player.play();
  const sequence = await simon.player.watch();
  await simon.player.press(sequence[0]);
  await simon.click("pause");
  await expect(simon.page).toHaveTitle("Paused · Simon · Classic");
  await expect(simon.get("pause-screen")).toHaveText("The round starts again.");

  const resumed = await simon.now();
  await simon.click("resume");
  expect(await simon.player.play()).toEqual(sequence);
  expect((await simon.eyes.playback())[0].at - resumed).toBe(3_000);
  expect(await simon.number("score")).toBe(3);
});

test("a tab hidden for ten minutes is silent, paused and not lost", async ({ simon }) => {
  await simon.begin("#mode=leap&add=3&timer=1");
  await simon.ears.ready();
  await simon.player.play();
  await simon.wait(1_100);
  await expect.poll(() => simon.ears.level(), { intervals: [0] }).toBeGreaterThan(0.05);
  await simon.setHidden(true);
  await simon.ears.state("suspended");
  const hidden = await simon.now();
  await simon.wait(600_000);
  await simon.setHidden(false);
  expect(await simon.eyes.trace(hidden)).toEqual([{ at: 0, phase: "paused", lit: [] }]);

  await simon.click("resume");
  await simon.player.play();
  expect(await simon.number("score")).toBe(2);
});

test("an open dialog, a stall and another window's taking the focus each pause the game", async ({
  simon,
  page,
}) => {
  await simon.begin();
  await simon.player.watch();
  await simon.dialogs.open("help");
  await simon.wait(60_000);
  await simon.keyboard.press("p");
  await simon.dialogs.close();
  expect(await simon.phase()).toBe("paused");

  await simon.click("resume");
  await simon.player.watch();
  await page.clock.fastForward(30_000);
  expect(await simon.phase()).toBe("paused");

  await simon.keyboard.press("p");
  expect(await simon.phase()).toBe("countdown");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await simon.phase()).toBe("paused");
});

test("a change of mode leaves no timer pending and no tone held", async ({ simon }) => {
  await simon.begin();
  await simon.keyboard.down(KEYS[(await simon.player.watch())[0]]);
  expect(await simon.ears.held()).toHaveLength(1);
  await simon.follow("#mode=leap");
  expect([await simon.ears.held(), await simon.eyes.lit()]).toEqual([[], []]);
  // Muting ends the wait for sound to be suspended.
  await simon.click("mute");
  await expect.poll(() => simon.pendingTimers()).toBe(0);
});

test("changing mode in mid-game keeps the game, and the picker says so", async ({ simon }) => {
  await simon.begin();
  await simon.player.play(2);
  await simon.dialogs.chooseMode("goal");
  expect([await simon.phase(), await simon.number("best")]).toEqual(["idle", 0]);
  await simon.dialogs.open("modes");
  await expect(simon.page.locator("[data-mode]", { has: simon.get("waiting") })).toContainText("Classic");
  await simon.dialogs.pick("classic");
  expect([await simon.phase(), await simon.number("best")]).toEqual(["paused", 3]);
  await expect(simon.get("resume")).toBeFocused();
});

test("Encore's START, which ends a game, is never hidden by the hub's picture", async ({ simon, page }) => {
  await simon.open("#mode=encore");
  await simon.click("power");
  await simon.wait(1_000);
  await simon.click("start");
  await simon.player.watch();
  await expect(page.locator(".cue")).toHaveCSS("opacity", "0");
});
