// A return visit on the slow profile, served by a service worker that must first start up.

import { cached, visit } from "../tools/drive/player.js";
import { median, ms } from "./figures.js";
import { RUNS, slowDown } from "./lab.js";
import { timeLoad } from "./timeline.js";

/** @type {import("./lab.js").Measure} */
export async function measureReturn(lab) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    times.push(await comeBack(lab));
    await lab.clear();
  }
  const ready = median(times);
  return [{ measure: "Return visit to ready", result: ms(ready), target: "600 ms", met: ready <= 600 }];
}

/** @param {import("./lab.js").Lab} lab */
async function comeBack(lab) {
  const first = await lab.newPage();
  await visit(first, lab.site);
  await cached(first);
  const page = await first.context().newPage();
  await first.close();

  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  // The emulation also delays what the worker serves, by about one round trip, so this errs on the slow side.
  await slowDown(page);
  return (await timeLoad(page, lab.site, { until: "ready" })).ready;
}
