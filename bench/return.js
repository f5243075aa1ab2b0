// A return visit on the slow profile, served by a service worker that must first start up.

import { median, ms } from "./figures.js";
import { interleave, slowDown } from "./lab.js";
import { timeLoad } from "./timeline.js";

/** @type {import("./lab.js").Measure} */
export async function measureReturn(lab) {
  const [times] = await interleave(lab, [lab.site], (url) => comeBack(lab, url));
  const ready = median(times);
  return [{ measure: "Return visit to ready", result: ms(ready) }];
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {string} url
 */
async function comeBack(lab, url) {
  const first = await lab.newSimon();
  await first.open(url);
  await first.cached();
  const page = await first.page.context().newPage();
  await first.page.close();

  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  // The emulation also delays what the worker serves, by about one round trip, so this errs on the slow side.
  await slowDown(page);
  return (await timeLoad(page, url, { until: "ready" })).ready;
}
