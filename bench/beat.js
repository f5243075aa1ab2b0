// Playback's timing: lights against the schedule, tones against lights, and tones through a stall.

import { lateness, median, ms, percentile, worst } from "./figures.js";
import { read } from "./lab.js";
import { listen } from "./listen.js";

/** @typedef {import("./lab.js").Page} Page */

const FRAME_MS = 1000 / 60;
const INTERVAL_MS = 400;
const LENGTH = 31;
const STALL_MS = 100;
/** Long enough for sound to be suspended. */
const SILENCE_MS = 11_000;

/** @type {import("./lab.js").Measure} */
export async function measureBeat(lab) {
  const simon = await lab.newSimon();
  await simon.page.addInitScript(listen);
  await simon.begin(`${lab.site}#mode=practice&from=${LENGTH}&pace=fast`);
  const steady = await timeRound(simon);
  const stalled = await timeRound(simon, stallAcrossALight);
  await simon.click("pause");
  await simon.page.waitForTimeout(SILENCE_MS);
  // The audio clock stood still meanwhile, so an earlier tone could be taken for one of the next round's.
  await simon.page.evaluate(() => Reflect.get(window, "tones").splice(0));
  await simon.click("resume");
  const woken = await timeRound(simon);
  const firstGap = woken.tones[0] - woken.lights[0];

  const late = lateness(steady.lights, INTERVAL_MS);
  const gaps = steady.tones.map((tone, i) => tone - steady.lights[i]);
  const toneSlip = worst(lateness(stalled.tones, INTERVAL_MS));
  const lightSlip = worst(lateness(stalled.lights, INTERVAL_MS));
  if (lightSlip < STALL_MS / 4) throw new Error("The stall missed every light");
  return [
    {
      measure: "Lights against their schedule, at top speed",
      result: `p95 ${ms(percentile(late, 95))} late, worst ${ms(worst(late))}`,
      target: "p95 4 ms",
      met: percentile(late, 95) <= 4,
    },
    {
      measure: "Tone at the speaker against light",
      result: `median ${ms(median(gaps))} after, worst ${ms(worst(gaps))}`,
      target: "within one frame",
      met: worst(gaps) <= FRAME_MS,
    },
    {
      measure: "The first tone after a silence, against its light",
      result: `${ms(firstGap)} after`,
      target: "within one frame",
      met: Math.abs(firstGap) <= FRAME_MS,
    },
    {
      measure: `Tones through a ${STALL_MS} ms stall`,
      result: `${ms(toneSlip)} off the beat, while a light was ${ms(lightSlip)} late`,
      target: "at most 4 ms",
      met: toneSlip <= 4,
    },
  ];
}

/**
 * Plays a round, and returns the page time of each light and of the tone nearest to it.
 * @param {import("../tools/drive/driver.js").Driver} simon
 * @param {(page: Page) => Promise<void>} [disturb]
 */
async function timeRound(simon, disturb) {
  const { page } = simon;
  await simon.until("showing");
  await disturb?.(page);
  const lead = await sampleAudioLead(page);
  await simon.player.play();
  const lights = (await simon.eyes.playback()).map(({ at }) => at);
  /** @type {import("./listen.js").Tone[]} */
  const booked = await read(page, "tones");
  const heard = booked.map(({ due }) => due + lead);
  const tones = lights.map((light) =>
    heard.reduce((a, b) => (Math.abs(b - light) < Math.abs(a - light) ? b : a)),
  );
  return { lights, tones };
}

/**
 * One reading jitters by a few milliseconds.
 * @param {Page} page
 */
async function sampleAudioLead(page) {
  const leads = [];
  for (let i = 0; i < 15; i++) {
    await page.waitForTimeout(100);
    leads.push(await page.evaluate(() => Reflect.get(window, "audioLead")()));
  }
  return median(leads);
}

/**
 * Blocks the main thread from just before a light is due until after it.
 * @param {Page} page
 */
async function stallAcrossALight(page) {
  await page.waitForTimeout(INTERVAL_MS);
  await page.evaluate(
    ([interval, stall]) => {
      /** @type {import("../tools/drive/watch-pads.js").Sight[]} */
      const seen = Reflect.get(window, "seen");
      const latestLight = seen.findLast(({ lit }) => lit.length > 0)?.at ?? Number.NaN;
      const from = latestLight + 2 * interval - stall / 4;
      setTimeout(() => {
        while (performance.now() < from + stall);
      }, from - performance.now());
    },
    [INTERVAL_MS, STALL_MS],
  );
}
