// Pausing, restarting and reloading: no game is lost, and nothing outlives the game it belonged to.

import { PHASES } from "./support/player.js";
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
  expect(await simon.ears.level()).toBe(0);
  const hidden = await simon.now();
  await simon.wait(600_000);
  await simon.setHidden(false);
  expect(await simon.eyes.trace(hidden)).toEqual([{ at: 0, phase: "paused", lit: [] }]);

  await simon.click("resume");
  await simon.player.play();
  expect(await simon.number("score")).toBe(2);
});

test("an open dialog and a stall each pause the game", async ({ simon, page }) => {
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
});

async function nextMinute(simon) {
  const from = await simon.now();
  await simon.keyboard.press("Enter");
  await simon.wait(60_000);
  // A restart during a countdown changes nothing at its own instant.
  return (await simon.eyes.trace(from)).filter(({ at }) => at > 0);
}

/** Lets go of whatever a phase left held. */
async function liftKeys(simon) {
  for (const key of "qwas") await simon.keyboard.up(key);
}

test("a change of mode in any phase leaves the trace of a fresh game", async ({ simon }) => {
  const next = "#mode=leap&timer=1&seed=1";
  await simon.open(next);
  const fresh = await nextMinute(simon);
  expect(fresh.at(-1).phase).toBe("over");

  for (const [name, [phase, reach]] of Object.entries(PHASES)) {
    await simon.follow("#mode=classic&seed=42");
    await simon.keyboard.press("Enter");
    await reach(simon);
    expect(await simon.phase(), name).toBe(phase);
    await simon.follow(next);
    expect([await simon.pendingTimers(), await simon.ears.held()], name).toEqual([0, []]);
    expect(await nextMinute(simon), name).toEqual(fresh);
    await liftKeys(simon);
  }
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
