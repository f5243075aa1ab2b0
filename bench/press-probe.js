// Times each press on a pad, from inside the page.

import { press } from "../tools/drive/player.js";

/**
 * In page time: when the press arrived, when its pad lit, and when the page had finished with it.
 * @typedef {{ at: number, litAt: number, doneAt: number, litByFrame: boolean }} Press
 */

/** Runs in the page, ahead of the page's own handlers, and fills `window.presses`. */
export function recordPresses() {
  /** @type {Press[]} */
  const presses = [];
  Object.assign(window, { presses });
  const record = (/** @type {PointerEvent} */ { target }) => {
    const pad = /** @type {Element} */ (target).closest("[data-pad]");
    if (!pad) return;
    const press = { at: performance.now(), litAt: NaN, doneAt: NaN, litByFrame: false };
    presses.push(press);
    new MutationObserver((_, observer) => {
      if (pad.getAttribute("data-lit") !== "true") return;
      press.litAt = performance.now();
      observer.disconnect();
    }).observe(pad, { attributeFilter: ["data-lit"] });
    // The last listener runs after the app's handler and after everything that it queued, saving included.
    addEventListener("pointerdown", () => Object.assign(press, { doneAt: performance.now() }), {
      once: true,
    });
    requestAnimationFrame(() => {
      press.litByFrame = pad.getAttribute("data-lit") === "true";
    });
  };
  addEventListener("pointerdown", record, { capture: true });
}

/**
 * Waits until the pad is dark, since one that is still lit has no onset to time.
 * @param {import("./lab.js").Page} page
 * @param {string} pad
 */
export async function pressWhenDark(page, pad) {
  await page.locator(`[data-pad=${pad}][data-lit=false]`).waitFor();
  await press(page, pad);
}
