// From a finger landing on a pad to the frame that shows it lit, on a processor four times slower.

import { phase, visit, watchRound } from "../tools/drive/player.js";
import { percentile } from "./figures.js";
import { aimFinger } from "./finger.js";
import { PLAYING_PHONE, read, slowProcessor } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */

const PRESSES = 21;
/** One round, with Classic's time limit draining round the board. */
const TASK = `#mode=practice&from=${PRESSES}&pace=fast&clock=1`;
/** Long enough for a pad to go dark, so that each press has something to light. */
const REST_MS = 370;
/** Event Timing rounds to 8 ms, and reports nothing quicker than this. */
const QUICKEST_MS = 16;

/** @type {import("./lab.js").Measure} */
export async function measurePress(lab) {
  const bare = percentile(await pressBareButton(lab), 50);
  const rows = [];
  for (const skin of ["disc", "arcade", "neon"]) {
    const times = await pressPads(lab, skin);
    const [median, p90] = [percentile(times, 50), percentile(times, 90)];
    rows.push({
      measure: `Press to paint in ${skin}, processor four times slower`,
      result: `median ${inWords(median)}, p90 ${inWords(p90)}; a bare button ${inWords(bare)}`,
      target: "median 24 ms",
      met: median <= 24,
    });
  }
  return rows;
}

/** @param {number} duration */
function inWords(duration) {
  return duration > QUICKEST_MS ? `${duration} ms` : `${QUICKEST_MS} ms or less`;
}

/** @param {Lab} lab */
async function pressBareButton(lab) {
  const page = await lab.newPage(PLAYING_PHONE);
  await page.goto(lab.bare);
  return timeTaps(page, await aimFinger(page, "button"), Array(PRESSES).fill("start"));
}

/**
 * @param {Lab} lab
 * @param {string} skin
 */
async function pressPads(lab, skin) {
  const page = await lab.newPage(PLAYING_PHONE);
  await page.addInitScript(
    (skin) => localStorage.setItem("simon:settings", JSON.stringify({ v: 1, skin })),
    skin,
  );
  await visit(page, lab.site + TASK);
  const tap = await aimFinger(page);
  await page.getByTestId("start").tap();
  const pads = (await watchRound(page, PRESSES)).map(({ pad }) => pad);
  const times = await timeTaps(page, tap, pads);
  // The next round shows that every press counted.
  await phase(page, "showing");
  await page
    .getByTestId("score")
    .filter({ hasText: `${PRESSES}` })
    .waitFor();
  await lab.clear();
  return times;
}

/**
 * @param {import("./lab.js").Page} page
 * @param {Awaited<ReturnType<typeof aimFinger>>} tap
 * @param {string[]} targets
 * @returns {Promise<number[]>}
 */
async function timeTaps(page, tap, targets) {
  await page.evaluate(recordDurations, QUICKEST_MS);
  await slowProcessor(page);
  for (const target of targets) await tap(target, REST_MS);
  const reported = await read(page, "durations");
  return targets.map((_, index) => reported[index] ?? QUICKEST_MS);
}

/**
 * Runs in the page, and fills `window.durations` with the time from each `pointerdown` to the next paint.
 * @param {number} durationThreshold
 */
function recordDurations(durationThreshold) {
  /** @type {number[]} */
  const durations = [];
  Object.assign(window, { durations });
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    durations.push(...list.getEntriesByName("pointerdown").map(({ duration }) => duration));
  }).observe(options);
}
