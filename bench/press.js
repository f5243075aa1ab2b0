// From a judged press reaching the page to its light and its tone.

import { phase, press, visit, watchRound } from "../tools/drive/player.js";
import { median, ms, percentile } from "./figures.js";
import { read } from "./lab.js";
import { listen } from "./listen.js";

/** @typedef {{ at: number, litAt: number, litByFrame: boolean }} Press */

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
    for (const { pad } of await watchRound(page, length)) {
      // A pad that is still lit has no onset to time.
      await page.locator(`[data-pad=${pad}][data-lit=false]`).waitFor();
      await press(page, pad);
    }
    await phase(page, "between");
  }
  await page.waitForTimeout(100);

  /** @type {Press[]} */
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
      target: "p95 at most 4 ms, next frame",
      met: percentile(toLight, 95) <= 4 && inFrame === presses.length,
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

/** Runs in the page, ahead of the page's own handlers, and fills `window.presses`. */
function recordPresses() {
  /** @type {Press[]} */
  const presses = [];
  Object.assign(window, { presses });
  const record = (/** @type {PointerEvent} */ { target }) => {
    const pad = /** @type {Element} */ (target).closest("[data-pad]");
    if (!pad) return;
    const press = { at: performance.now(), litAt: NaN, litByFrame: false };
    presses.push(press);
    new MutationObserver((_, observer) => {
      if (pad.getAttribute("data-lit") !== "true") return;
      press.litAt = performance.now();
      observer.disconnect();
    }).observe(pad, { attributeFilter: ["data-lit"] });
    requestAnimationFrame(() => {
      press.litByFrame = pad.getAttribute("data-lit") === "true";
    });
  };
  addEventListener("pointerdown", record, { capture: true });
}
