// A return visit on the slow profile, served by a service worker that must first start up.

import { cached, visit } from "../tools/drive/player.js";
import { watchPads } from "../tools/drive/watch-pads.js";
import { median, ms } from "./figures.js";
import { FRAME_MS, RUNS, read, slowDown } from "./lab.js";
import { pausedClassic } from "./stored.js";
import { eagerColdLoad, timeLoad } from "./timeline.js";

/** @type {import("./lab.js").Measure} */
export async function measureReturn(lab) {
  const bare = [];
  const returns = [];
  const signals = [];
  for (let run = 0; run < RUNS; run++) {
    bare.push((await eagerColdLoad(lab, lab.bare)).usable);
    await lab.clear();
    const { ready, toSignal } = await comeBack(lab);
    returns.push(ready);
    signals.push(toSignal);
    await lab.clear();
  }
  const ratio = median(returns) / median(bare);
  return [
    {
      measure: "Return visit to ready",
      result: `${ms(median(returns))}, ${ratio.toFixed(2)}× bare cold (${ms(median(bare))})`,
      target: "at most 1.5× bare",
      met: ratio <= 1.5,
    },
    {
      measure: "Early START on a return visit, with a game waiting in another mode",
      result: `first signal at ${ms(median(signals))}`,
      target: "3,000 ms, within a frame",
      met: Math.abs(median(signals) - 3000) <= FRAME_MS,
    },
  ];
}

/** @param {import("./lab.js").Lab} lab */
async function comeBack(lab) {
  const first = await lab.newPage();
  await visit(first, lab.site);
  await cached(first);
  await first.evaluate(([key, value]) => localStorage.setItem(key, value), pausedClassic(3));
  const page = await first.context().newPage();
  await first.close();

  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  // The emulation also delays what the worker serves, by about one round trip, so this errs on the slow side.
  await slowDown(page);
  await page.addInitScript(watchPads);
  const { ready, pressed } = await timeLoad(page, `${lab.site}#mode=leap`, { eager: true, until: "ready" });
  await page.waitForFunction(() => Reflect.get(window, "onsets").length > 0, null, { polling: 500 });
  const [signal] = await read(page, "onsets");
  return { ready, toSignal: signal.at - pressed };
}
