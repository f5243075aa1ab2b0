// A finger landing on a pad, on a processor four times slower: the time until the frame that shows it lit, and the
// main thread's work until it is dark again.

import { median, ms, percentile, timesToPaint } from "./figures.js";
import { aimFinger } from "./finger.js";
import { interleave, mainThreadMeter, PLAYING_PHONE, read, slowProcessor } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {{ toPaint: number, busy: number }} Press In milliseconds. */

const SKINS = ["disc", "arcade", "neon"];
/** In each run. The first warms the page up and the last ends the round, so those two are not timed. */
const PRESSES = 8;
/** One round, with Classic's time limit running. */
const TASK = `#mode=practice&from=${PRESSES}&pace=fast&clock=1`;
/** Long enough for a pad to go dark, so that each press has something to light. */
const REST_MS = 450;
const TARGET_MS = 32;

/** @type {import("./lab.js").Measure} */
export async function measurePress(lab) {
  const runs = await interleave(lab, [undefined, ...SKINS], (skin) =>
    skin ? pressPads(lab, skin) : pressBareButton(lab),
  );
  const [bare, ...skins] = runs.map((presses) => ({
    toPaint: presses.flat().map(({ toPaint }) => toPaint),
    busy: presses.flat().map(({ busy }) => busy),
  }));
  return skins.flatMap(({ toPaint, busy }, index) => [
    {
      measure: `Press to paint in ${SKINS[index]}, four times slower`,
      result: `median ${ms(median(toPaint))}, p90 ${ms(percentile(toPaint, 90))}; bare ${ms(median(bare.toPaint))}`,
      target: `median ${TARGET_MS} ms`,
      met: median(toPaint) <= TARGET_MS,
    },
    {
      measure: `Main thread for a press in ${SKINS[index]}, four times slower`,
      result: `median ${ms(median(busy))}; bare ${ms(median(bare.busy))}`,
    },
  ]);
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
  const simon = await lab.newSimon(PLAYING_PHONE);
  await simon.open(lab.site + TASK, { settings: { skin } });
  const tap = await aimFinger(simon.page);
  await simon.get("start").tap();
  const presses = await timeTaps(simon.page, tap, await simon.player.watch());
  if ((await simon.number("score")) !== PRESSES) throw new Error(`A press in ${skin} did not count`);
  return presses;
}

/**
 * @param {import("./lab.js").Page} page
 * @param {Awaited<ReturnType<typeof aimFinger>>} tap
 * @param {string[]} targets
 * @returns {Promise<Press[]>}
 */
async function timeTaps(page, tap, targets) {
  await page.evaluate(recordPresses);
  const busyDuring = await mainThreadMeter(page);
  await slowProcessor(page);
  const busy = [];
  for (const target of targets) busy.push(await busyDuring(() => tap(target, REST_MS)));
  const toPaint = timesToPaint(await read(page, "presses"), await read(page, "reports"));
  return busy.map((busy, index) => ({ busy, toPaint: toPaint[index] })).slice(1, -1);
}

/** Runs in the page. Times each `pointerdown` into `window.presses`, and keeps Event Timing's `window.reports`. */
function recordPresses() {
  /** @type {Parameters<typeof timesToPaint>[0]} */
  const presses = [];
  /** @type {Parameters<typeof timesToPaint>[1]} */
  const reports = [];
  Object.assign(window, { presses, reports });
  addEventListener("pointerdown", ({ timeStamp }) => {
    const press = { at: timeStamp, rendered: Number.NaN };
    presses.push(press);
    // A message posted in a frame arrives after it. A timer would be held back while the finger is down.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => Object.assign(press, { rendered: performance.now() });
    requestAnimationFrame(() => port2.postMessage(null));
  });
  // Event Timing allows no lower threshold, in milliseconds.
  const options = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) => {
    reports.push(...list.getEntriesByName("pointerdown").map((entry) => entry.toJSON()));
  }).observe(options);
}
