// The main thread's work on a first visit at full speed, until the first screen has been drawn.

import { median, ms } from "./figures.js";
import { interleave, LOADING_PHONE, mainThreadMeter, settle } from "./lab.js";
import { timeLoad } from "./timeline.js";

const TARGET_MS = 150;

/** @type {import("./lab.js").Measure} */
export async function measureStartUp(lab) {
  const [times] = await interleave(lab, [lab.site], async (url) => {
    const page = await lab.newPage({ ...LOADING_PHONE, serviceWorkers: "block" });
    const busyDuring = await mainThreadMeter(page);
    return busyDuring(async () => {
      await timeLoad(page, url, { until: "ready" });
      await settle();
    });
  });
  return [
    {
      measure: "Main thread for start-up",
      result: ms(median(times)),
      target: `${TARGET_MS} ms`,
      met: median(times) <= TARGET_MS,
    },
  ];
}
