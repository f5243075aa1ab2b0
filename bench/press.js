// From a judged press reaching the page to its light and its tone.

import { phase, visit, watchRound } from "../tools/drive/player.js";
import { median, ms, percentile } from "./figures.js";
import { FRAME_MS, read } from "./lab.js";
import { listen } from "./listen.js";
import { pressWhenDark, recordPresses } from "./press-probe.js";

// Leap at its fastest growth: 51 presses.
const LENGTHS = [1, 4, 7, 10, 13, 16];

/** @type {import("./lab.js").Measure} */
export async function measurePress(lab) {
  const page = await lab.newPage();
  await page.addInitScript(listen);
  await page.addInitScript(recordPresses);
  await visit(page, `${lab.site}#mode=leap&add=3`);
  await page.getByTestId("start").click();
  for (const length of LENGTHS) {
    for (const { pad } of await watchRound(page, length)) await pressWhenDark(page, pad);
    await phase(page, "between");
  }
  await page.waitForTimeout(100);

  /** @type {import("./press-probe.js").Press[]} */
  const presses = await read(page, "presses");
  /** @type {import("./listen.js").Tone[]} */
  const tones = await read(page, "tones");
  const toLight = presses.map(({ at, litAt }) => litAt - at);
  const toTone = presses.map(({ at }) => (tones.find(({ called }) => called >= at)?.called ?? NaN) - at);
  const inFrame = presses.filter(({ litByFrame }) => litByFrame).length;
  return [
    {
      measure: "Press to data-lit",
      result: `${spread(toLight)}; lit in the next frame ${inFrame} of ${presses.length} times`,
      target: "p95 at most 3 ms, next frame",
      met: percentile(toLight, 95) <= 3 && inFrame === presses.length,
    },
    {
      measure: "The visit's first press to data-lit",
      result: ms(toLight[0]),
      target: "within a frame",
      met: toLight[0] <= FRAME_MS,
    },
    {
      measure: "Press to tone started",
      result: spread(toTone),
      target: "p95 at most 4 ms",
      met: percentile(toTone, 95) <= 4,
    },
  ];
}

/** @param {number[]} samples */
function spread(samples) {
  return `median ${ms(median(samples))}, p95 ${ms(percentile(samples, 95))}`;
}
