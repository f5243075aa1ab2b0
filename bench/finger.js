// Taps as a finger does. A locator's own tap runs checks in the page, which would be timed too.

import { setTimeout as sleep } from "node:timers/promises";

const HOLD_MS = 80;

/**
 * Finds the elements that a selector matches, and returns a way to tap each by its `data-pad`, or else
 * by its `data-testid`. They must not move afterwards.
 * @param {import("./lab.js").Page} page
 * @param {string} selector
 */
export async function aimFinger(page, selector = "button[data-pad]") {
  const session = await page.context().newCDPSession(page);
  const middles = await page.locator(selector).evaluateAll((targets) =>
    targets.map((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      return [target.dataset.pad ?? target.dataset.testid, { x: x + width / 2, y: y + height / 2 }];
    }),
  );
  const places = Object.fromEntries(middles);

  /**
   * @param {string} name
   * @param {number} restMs How long the finger stays up afterwards.
   */
  return async (name, restMs) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [places[name]] });
    await sleep(HOLD_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(restMs);
  };
}
