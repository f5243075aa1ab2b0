// A first visit on the slow profile: time to a usable board, a START ahead of the wasm, and layout shift.

import { median, ms, worst } from "./figures.js";
import { FRAME_MS, RUNS, read, slowDown } from "./lab.js";
import { eagerColdLoad, timeLoad } from "./timeline.js";

const COUNTDOWN_MS = 3000;

/** @type {import("./lab.js").Measure} */
export async function measureLoad(lab) {
  const bare = [];
  const eager = [];
  const patient = [];
  // Interleaved, so that a busy moment on the machine slows both pages.
  for (let run = 0; run < RUNS; run++) {
    bare.push((await eagerColdLoad(lab, lab.bare)).usable);
    await lab.clear();
    eager.push(await startEarly(lab));
    await lab.clear();
    patient.push(await waitForReady(lab));
    await lab.clear();
  }

  const usable = median(eager.map((run) => run.usable));
  const ratio = usable / median(bare);
  const early = eager.filter((run) => run.beforeReady).length;
  const toGreen = median(eager.map((run) => run.toGreen));
  const toSignal = median(eager.map((run) => run.toSignal));
  const shift = worst(patient.map((run) => run.shift));
  const ready = median(patient.map((run) => run.ready));
  return [
    {
      measure: "Board painted and START accepting a press",
      result: `${ms(usable)}, ${ratio.toFixed(2)}× bare (${ms(median(bare))})`,
      target: "at most 1.25× bare",
      met: ratio <= 1.25,
    },
    { measure: "App ready", result: ms(ready), target: "at most 2,500 ms", met: ready <= 2500 },
    {
      measure: "START before the wasm is ready",
      result: `green in ${ms(toGreen)}, first signal at ${ms(toSignal)}; early in ${early} of ${RUNS} runs`,
      target: "at once and 3,000 ms, within a frame",
      met: early === RUNS && worst([toGreen, toSignal - COUNTDOWN_MS]) <= FRAME_MS,
    },
    { measure: "Layout shift while loading", result: shift.toPrecision(2), target: "none", met: shift === 0 },
  ];
}

/** @param {import("./lab.js").Lab} lab */
async function startEarly(lab) {
  const { page, usable } = await eagerColdLoad(lab, lab.site);
  await page.waitForFunction(() => Reflect.get(window, "onsets").length > 0, null, { polling: 500 });
  const { pressed, green, ready } = await read(page, "timeline");
  const [signal] = await read(page, "onsets");
  return { usable, beforeReady: green < ready, toGreen: green - pressed, toSignal: signal.at - pressed };
}

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {Promise<import("./timeline.js").Timeline>}
 */
async function waitForReady(lab) {
  const page = await lab.newPage();
  await slowDown(page);
  await timeLoad(page, lab.site, { until: "ready" });
  // A late font can still move things.
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(500);
  return read(page, "timeline");
}
