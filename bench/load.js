// A first visit on the slow profile: time to a usable board, presses ahead of the app, and layout shift.

import { median, ms, worst } from "./figures.js";
import { read, slowDown } from "./lab.js";
import { timeLoad } from "./timeline.js";

/** @type {import("./lab.js").Measure} */
export async function measureLoad(lab) {
  const bare = [];
  const eager = [];
  const patient = [];
  // Interleaved, so that a busy moment on the machine slows both pages.
  for (let run = 0; run < lab.runs; run++) {
    bare.push((await eagerColdLoad(lab, lab.bare)).usable);
    await lab.clear();
    eager.push(await startEarly(lab));
    await lab.clear();
    patient.push(await waitForReady(lab));
    await lab.clear();
  }

  const usable = median(eager.map((run) => run.usable));
  const ratio = usable / median(bare);
  const toLight = eager.flatMap((run) => run.toLight ?? []);
  const ready = median(patient.map((run) => run.ready));
  const shift = worst(patient.map((run) => run.shift));
  const lights = await lightsEarly(lab);

  return [
    {
      measure: "Board painted and START working",
      result: `${ms(usable)}, ${ratio.toFixed(2)}× a bare page (${ms(median(bare))})`,
    },
    {
      measure: "A pad pressed before the app arrives",
      result: lights ? "it lights" : "nothing",
      target: "it lights",
      met: lights,
    },
    {
      measure: "First light after an early START",
      result:
        toLight.length === lab.runs
          ? ms(median(toLight))
          : `not shown in ${lab.runs - toLight.length} of ${lab.runs} runs`,
      target: "it is shown",
      met: toLight.length === lab.runs,
    },
    { measure: "App ready", result: ms(ready) },
    { measure: "Layout shift while loading", result: shift.toPrecision(2), target: "none", met: shift === 0 },
  ];
}

/** @param {import("./lab.js").Lab} lab */
async function lightsEarly(lab) {
  const page = await lab.newPage();
  await page.route("**/*.wasm", () => {});
  await page.goto(lab.site, { waitUntil: "commit" });
  await page.locator("[data-pad=green]").hover();
  const dark = await page.screenshot();
  await page.mouse.down();
  return !dark.equals(await page.screenshot());
}

/**
 * A cold load on the slow profile, with START pressed as early as it can be. The page stays open.
 * @param {import("./lab.js").Lab} lab
 * @param {string} url
 */
async function eagerColdLoad(lab, url) {
  const simon = await lab.newSimon();
  await slowDown(simon.page);
  const { painted, green, pressed } = await timeLoad(simon.page, url, { pressFrom: 0, until: "green" });
  return { simon, pressed, usable: Math.max(painted, green) };
}

/** @param {import("./lab.js").Lab} lab */
async function startEarly(lab) {
  const { simon, usable, pressed } = await eagerColdLoad(lab, lab.site);
  // Seldom, so as not to hold up the load.
  await simon.page.waitForFunction(() => document.querySelector("[data-phase=listening]"), null, {
    polling: 500,
  });
  const light = (await simon.eyes.playback()).at(0);
  return { usable, toLight: light && light.at - pressed };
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
