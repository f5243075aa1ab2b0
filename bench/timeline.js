// Times the milestones of one page load, from inside the page.

import { read } from "./lab.js";

/**
 * Times are milliseconds since navigation; one that has not come is NaN.
 * @typedef {{ painted: number, pressed: number, green: number, ready: number, listening: number, shift: number }} Timeline
 */

/**
 * @typedef {object} Watch
 * @property {number} [pressFrom] From this time on, START is pressed until it responds.
 * @property {keyof Timeline} until The milestone to wait for, besides the first paint.
 */

/**
 * Runs in the page, fills `window.timeline`, and logs the milestone's name once it has come.
 * @param {Watch} watch
 */
function recordTimeline({ pressFrom, until }) {
  /** @type {Timeline} */
  const timeline = { painted: NaN, pressed: NaN, green: NaN, ready: NaN, listening: NaN, shift: 0 };
  Object.assign(window, { timeline });
  const report = () => timeline.painted && timeline[until] && console.debug(until);

  new PerformanceObserver((list) => {
    timeline.painted ||= list.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN;
    report();
  }).observe({ type: "paint" });
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) timeline.shift += Reflect.get(shift, "value");
  }).observe({ type: "layout-shift" });
  new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) timeline.ready ||= performance.now();
    if (document.querySelector("[data-testid=status-light][data-state=green]"))
      timeline.green ||= performance.now();
    if (document.querySelector("[data-phase=listening]")) timeline.listening ||= performance.now();
    report();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-state", "data-phase"] });

  const press = () => {
    if (timeline.green) return;
    timeline.pressed = performance.now();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=start]"))?.click();
    setTimeout(press, 4);
  };
  if (pressFrom !== undefined) setTimeout(press, pressFrom - performance.now());
}

/**
 * Loads a page and waits for its first paint and one more milestone.
 * @param {import("./lab.js").Page} page
 * @param {string} url
 * @param {Watch} watch
 * @returns {Promise<Timeline>}
 */
export async function timeLoad(page, url, watch) {
  await page.addInitScript(recordTimeline, watch);
  // Polling would have Playwright inject its own script, which holds up the page that is being timed.
  await Promise.all([page.waitForEvent("console", (line) => line.text() === watch.until), page.goto(url)]);
  return read(page, "timeline");
}
