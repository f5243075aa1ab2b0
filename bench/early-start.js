// A START that is pressed on the slow profile while the app is still downloading.

import { median, ms } from "./figures.js";
import { interleave, slowDown } from "./lab.js";
import { timeLoad } from "./timeline.js";

const PRESSED_AT_MS = 1_250;
const TARGET_MS = 3_100;

/** @type {import("./lab.js").Measure} */
export async function measureEarlyStart(lab) {
  const [waits] = await interleave(lab, [lab.site], async (url) => {
    const simon = await lab.newSimon();
    await slowDown(simon.page);
    const { pressed } = await timeLoad(simon.page, url, { pressFrom: PRESSED_AT_MS, until: "listening" });
    const [light] = await simon.eyes.playback();
    return light.at - pressed;
  });
  return [
    {
      measure: "First light after a START pressed at 1.25 s",
      result: ms(median(waits)),
      target: `at most ${TARGET_MS} ms`,
      met: median(waits) <= TARGET_MS,
    },
  ];
}
