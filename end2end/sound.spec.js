// Tones, measured from the audio graph, and play without them.

import { remove } from "./support/devices.js";
import { PITCHES, RAZZ } from "./support/ears.js";
import { intervals } from "./support/eyes.js";
import { KEYS, PADS } from "./support/player.js";
import { storedGames } from "./support/storage.js";
import { recordOffline } from "./support/studio.js";
import { expect, test } from "./support/test.js";

const ENCORE_PITCHES = { green: 164.814, red: 440, yellow: 277.183, blue: 329.628 };

async function expectPitch(simon, hertz) {
  expect(Math.abs((await simon.ears.measurePitch()) / hertz - 1), `${hertz} Hz`).toBeLessThan(0.01);
}

test("each pad sounds its pitch, Encore has its own, and a loss sounds the razz", async ({ simon }) => {
  const hearPads = async (pitches) => {
    for (const pad of PADS) {
      await simon.keyboard.down(KEYS[pad]);
      await simon.ears.ready();
      await expectPitch(simon, pitches[pad]);
      await simon.keyboard.up(KEYS[pad]);
    }
  };
  await simon.open("#mode=encore");
  await simon.click("power");
  await hearPads(ENCORE_PITCHES);
  await simon.follow("#mode=classic");
  await hearPads(PITCHES);

  await simon.click("start");
  await simon.player.slip();
  await expectPitch(simon, RAZZ);
});

test("red, red, red is three lights and three tones, in step, at the fastest pace", async ({ simon }) => {
  await simon.begin("#mode=practice&from=13&seed=42");
  await simon.ears.ready();
  const sequence = await simon.player.watch();
  const flashes = await simon.eyes.playback();
  const tones = (await simon.ears.tones()).slice(-13);
  expect(sequence.slice(1, 4)).toEqual(["red", "red", "red"]);
  expect(intervals(flashes)).toEqual(Array(12).fill(400));
  expect(tones.map(({ hertz }) => hertz)).toEqual(sequence.map((pad) => PITCHES[pad]));
  // The audio clock runs on while the phrase is booked, and tones lead by the output's latency.
  for (const gap of intervals(tones)) expect(Math.abs(gap - 400)).toBeLessThan(100);
  expect(Math.abs(tones[0].at - flashes[0].at)).toBeLessThan(200);
});

test("rendered offline: chimes are on the pads' notes, ordinary rounds are silent, and a slip is gentle", async ({
  simon,
  page,
}) => {
  const render = await recordOffline(page);
  await simon.begin("#mode=practice&clock=1", {
    stored: storedGames([{ mode: "practice-1-1-0-classic-0-3-1", score: 1, longest: 1 }]),
  });
  const at = { tick: await simon.now() };
  for (const round of ["ordinary", "passesBest"]) {
    await simon.player.play();
    at[round] = await simon.now();
  }
  for (const slip of ["gentle", "second", "razz"]) {
    await simon.player.slip();
    at[slip] = await simon.now();
    await simon.wait(2_500);
  }
  await expect(simon.get("result")).toContainText("A new best!");
  const { peak, pitch } = await render();

  // A pressed pad sounds for 400 ms, and the next round begins after 1,000 ms.
  expect(peak(at.ordinary + 430, at.ordinary + 990)).toBe(0);
  expect(peak(at.passesBest + 430, at.passesBest + 700)).toBeGreaterThan(0.01);
  expect(peak(at.passesBest + 750, at.passesBest + 990)).toBe(0);
  expect(pitch(at.tick, at.tick + 70)).toBe(4 * PITCHES.red);
  expect(pitch(at.razz + 2_500, at.razz + 2_620)).toBe(4 * PITCHES.yellow);
  expect(pitch(at.gentle, at.gentle + 300)).toBe(2 * PITCHES.blue);
  expect(peak(at.gentle, at.gentle + 1_500)).toBeLessThan(peak(at.razz, at.razz + 1_500) / 2);
  // At the default volume the gain is 0.49, so this leaves full volume short of clipping.
  expect(peak(at.tick, at.razz + 5_500)).toBeLessThan(0.49);
});

test("muted, nothing sounds from the countdown to the fanfare", async ({ simon }) => {
  await simon.begin("", { stored: storedGames([{ score: 1, longest: 1 }]), settings: { muted: true } });
  await simon.player.loseAfter(2);
  await expect(simon.get("result")).toContainText("A new best!");
  expect(await simon.ears.sounds()).toEqual([]);
});

test("M mutes a sounding tone, the volume scales it, and both are saved", async ({ simon }) => {
  const level = async () => {
    await simon.keyboard.down("q");
    await simon.ears.state("running");
    const level = await simon.ears.level();
    await simon.keyboard.up("q");
    return level;
  };
  await simon.open();
  const usual = await level();
  expect(usual).toBeGreaterThan(0.1);
  await simon.keyboard.down("q");
  await simon.keyboard.press("m");
  await simon.ears.state("suspended");
  await simon.keyboard.up("q");
  await simon.dialogs.open("settings");
  await simon.dialogs.field("volume").fill("30");

  await simon.reload();
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
  await simon.click("mute");
  expect((await level()) / usual).toBeCloseTo((30 / 70) ** 2, 1);
});

test.describe("sound is suspended", () => {
  /** `suspend` takes effect in real time, so this listens for a moment to see that the audio clock goes on. */
  async function expectRunning(simon) {
    await simon.ears.state("running");
    const time = () => simon.page.evaluate(() => window.ear.context.currentTime);
    const before = await time();
    await expect.poll(time, { intervals: [50] }).toBeGreaterThan(before + 0.1);
  }

  test("ten seconds after the last tone, and a pad brings it back", async ({ simon }) => {
    await simon.open();
    await simon.keyboard.press("q");
    await simon.ears.state("running");
    await simon.wait(9_999);
    await expectRunning(simon);
    await simon.wait(500);
    await simon.ears.state("suspended");
    await simon.keyboard.down("w");
    await expectPitch(simon, PITCHES.red);
  });

  test("in a pause but not while a game waits, and no tone is lost on resuming", async ({ simon }) => {
    await simon.begin("#mode=goal");
    const [first] = await simon.player.watch();
    await simon.wait(60_000);
    await expectRunning(simon);
    await simon.click("pause");
    await simon.wait(10_000);
    await simon.ears.state("suspended");

    const before = (await simon.ears.sounds()).length;
    await simon.click("resume");
    await simon.ears.state("running");
    await simon.player.watch();
    const tick = 4 * PITCHES.red;
    const heard = (await simon.ears.sounds()).slice(before).map(({ hertz }) => hertz);
    expect(heard).toEqual([tick, tick, tick, PITCHES[first]]);
  });

  test("while the page is hidden, and By ear still starts and resumes at the first press", async ({
    simon,
  }) => {
    await simon.open("#mode=twist&twist=ear");
    await simon.keyboard.press("q");
    for (const button of ["start", "resume"]) {
      await simon.ears.state("running");
      await simon.setHidden(true);
      await simon.ears.state("suspended");
      await simon.setHidden(false);
      await simon.click(button);
      await simon.ears.state("running");
      await simon.until("listening");
    }
    await expect(simon.get("notice")).toBeHidden();
  });

  test("while it is muted, whatever is pressed", async ({ simon }) => {
    await simon.begin();
    await simon.ears.state("running");
    await simon.click("mute");
    await simon.ears.state("suspended");
    await simon.player.play(1, (pad) => simon.keyboard.press(KEYS[pad]));
    expect(await simon.page.evaluate(() => window.ear.context.state)).toBe("suspended");
    await simon.click("mute");
    await expectRunning(simon);
  });
});

test("without Web Audio the game plays on, and By ear says why it cannot", async ({ simon, page }) => {
  await remove(page, "AudioContext");
  await simon.begin();
  await simon.player.loseAfter(2);
  expect(await simon.number("score")).toBe(3);

  await simon.follow("#mode=twist&twist=ear");
  await simon.click("start");
  await expect(simon.get("notice")).toContainText("By ear needs sound, which this browser cannot play");
  expect(await simon.phase()).toBe("idle");
});

test("while audio is blocked or interrupted the game plays on, and a gesture brings it back", async ({
  simon,
  page,
}) => {
  await simon.begin();
  await simon.ears.ready();
  await page.evaluate(async () => {
    const { context } = window.ear;
    await context.suspend();
    // As in Safari during a call.
    Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
    context.resume = () => new Promise(() => {});
  });
  await simon.player.play(2, (pad) => simon.keyboard.press(KEYS[pad]));
  expect(await simon.number("score")).toBe(3);

  const [first] = await simon.player.watch();
  await page.evaluate(() => delete window.ear.context.state && delete window.ear.context.resume);
  await simon.keyboard.down(KEYS[first]);
  await page.waitForFunction(() => window.ear.context.state === "running");
  await expectPitch(simon, PITCHES[first]);
});
