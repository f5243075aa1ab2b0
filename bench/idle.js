// What a page costs while the player leaves it alone: the processor time of its whole renderer, audio included.

import { setTimeout as sleep } from "node:timers/promises";
import { median, ms } from "./figures.js";
import { LOADING_PHONE } from "./lab.js";

/** @typedef {import("../tools/drive/driver.js").Driver} Driver */

/** Sound is suspended ten seconds after the last tone. */
const SILENCE_MS = 12_000;
const IDLE_MS = 30_000;
const ALLOWED_ANYWAY_MS = 120;

/** @type {Record<string, (simon: Driver) => Promise<unknown>>} How each screen is reached. */
const SCREENS = {
  untouched: async () => {},
  "the first screen, after a pad": (simon) => simon.keyboard.press("q"),
  "a pause": async (simon) => {
    await simon.click("start");
    await simon.player.play();
    await simon.click("pause");
  },
  "a result": async (simon) => {
    await simon.click("start");
    await simon.player.loseAfter(1);
  },
};

/** @type {import("./lab.js").Measure} */
export async function measureIdle(lab) {
  /** @type {number[][]} */
  const runs = [];
  for (let run = 0; run < lab.runs; run++) {
    runs.push(await idleOnEachScreen(lab));
    await lab.clear();
  }
  const [untouched, ...costs] = runs[0].map((_, screen) => median(runs.map((run) => run[screen])));
  const [, ...names] = Object.keys(SCREENS);
  return costs.map((cost, screen) => ({
    measure: `30 s on ${names[screen]}`,
    result: `${ms(cost)}; untouched ${ms(untouched)}`,
    target: `2× untouched, or ${ALLOWED_ANYWAY_MS} ms`,
    met: cost <= Math.max(2 * untouched, ALLOWED_ANYWAY_MS),
  }));
}

/**
 * The cost of each screen in milliseconds. They wait side by side, each in a renderer of its own.
 * @param {import("./lab.js").Lab} lab
 */
async function idleOnEachScreen(lab) {
  const renderers = [];
  for (const reach of Object.values(SCREENS)) {
    const others = await lab.rendererTimes();
    const simon = await lab.newSimon({ ...LOADING_PHONE, serviceWorkers: "block" });
    await simon.open(lab.site);
    await reach(simon);
    const own = [...(await lab.rendererTimes()).keys()].filter((id) => !others.has(id));
    if (own.length !== 1) throw new Error(`A page has ${own.length} renderers`);
    renderers.push(own[0]);
  }
  await sleep(SILENCE_MS);
  const before = await lab.rendererTimes();
  await sleep(IDLE_MS);
  const after = await lab.rendererTimes();
  return renderers.map((id) => Number(after.get(id)) - Number(before.get(id)));
}
