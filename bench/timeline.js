// Times the milestones of one page load, from inside the page.

import { watchPads } from "../tools/drive/watch-pads.js";
import { read, slowDown } from "./lab.js";

/**
 * Times are milliseconds since navigation; one that has not come is NaN.
 * @typedef {{ painted: number, pressed: number, green: number, ready: number, shift: number }} Timeline
 */

/**
 * Runs in the page and fills `window.timeline`.
 * @param {boolean} eager Whether to press START as soon as it exists, and until it responds.
 */
export function recordTimeline(eager) {
  /** @type {Timeline} */
  const timeline = { painted: NaN, pressed: NaN, green: NaN, ready: NaN, shift: 0 };
  Object.assign(window, { timeline });

  new PerformanceObserver((list) => {
    timeline.painted ||= list.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN;
  }).observe({ type: "paint" });
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) timeline.shift += Reflect.get(shift, "value");
  }).observe({ type: "layout-shift" });
  new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) timeline.ready ||= performance.now();
    if (document.querySelector("[data-testid=status-light][data-state=green]"))
      timeline.green ||= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-state"] });

  const press = () => {
    if (timeline.green) return;
    timeline.pressed = performance.now();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=start]"))?.click();
    setTimeout(press, 4);
  };
  if (eager) press();
}

/**
 * Loads a page and waits for its first paint and one more milestone.
 * @param {import("./lab.js").Page} page
 * @param {string} url
 * @param {{ eager?: boolean, until: keyof Timeline }} options
 * @returns {Promise<Timeline>}
 */
export async function timeLoad(page, url, { eager = false, until }) {
  await page.addInitScript(recordTimeline, eager);
  await page.goto(url);
  await page.waitForFunction(
    (milestone) => Reflect.get(window, "timeline").painted && Reflect.get(window, "timeline")[milestone],
    until,
    { polling: 100 },
  );
  return read(page, "timeline");
}

/**
 * A cold load on the slow profile, with START pressed as early as it can be. The page stays open.
 * @param {import("./lab.js").Lab} lab
 * @param {string} url
 */
export async function eagerColdLoad(lab, url) {
  const page = await lab.newPage();
  await page.addInitScript(watchPads);
  await slowDown(page);
  const { painted, green } = await timeLoad(page, url, { eager: true, until: "green" });
  return { page, usable: Math.max(painted, green) };
}
