// Start-up and statistics with 10,000 stored games against 1,000, at full processor speed.

import { storedGames } from "../tools/drive/storage.js";
import { compare, median, ms } from "./figures.js";
import { timeLoad } from "./timeline.js";

const BEST = 60;

/** @type {import("./lab.js").Measure} */
export async function measureHistory(lab) {
  const few = await deviceWith(lab, 1000);
  const many = await deviceWith(lab, 10_000);
  for (let run = 0; run < lab.runs; run++) {
    for (const device of [few, many]) await timeVisit(lab, device);
  }
  const gain = median(many.ready) - median(few.ready);
  const statistics = compare(many.statistics, few.statistics);
  return [
    {
      measure: "Start-up, 10,000 games against 1,000",
      result: `${ms(median(many.ready))} against ${ms(median(few.ready))}: gains ${ms(gain)}`,
    },
    {
      measure: "Statistics, 10,000 games against 1,000",
      result: statistics.result,
      target: "at most 200 ms and 10×",
      met: statistics.time <= 200 && statistics.ratio <= 10,
    },
  ];
}

/** @typedef {{ profile: import("@playwright/test").BrowserContext, ready: number[], statistics: number[] }} Device */

/**
 * A device that has the site cached, and a game of Classic for each of the last `count` hours.
 * @param {import("./lab.js").Lab} lab
 * @param {number} count
 * @returns {Promise<Device>}
 */
async function deviceWith(lab, count) {
  const games = Array.from({ length: count }, (_, index) => {
    const score = (index * 7) % (BEST + 1);
    const longest = Math.floor((Math.sqrt(8 * score + 1) - 1) / 2);
    return { at: Date.now() - (count - index) * 3_600_000, score, longest };
  });
  const simon = await lab.newSimon();
  await simon.open(lab.site, { stored: storedGames(games) });
  await simon.cached();
  await simon.page.close();
  return { profile: simon.page.context(), ready: [], statistics: [] };
}

/**
 * Adds the times of one visit to the device's.
 * @param {import("./lab.js").Lab} lab
 * @param {Device} device
 */
async function timeVisit(lab, { profile, ready, statistics }) {
  const page = await profile.newPage();
  ready.push((await timeLoad(page, lab.site, { until: "ready" })).ready);
  // Games that the page had rejected would cost it nothing.
  await page
    .getByTestId("best")
    .filter({ hasText: `${BEST}` })
    .waitFor();
  statistics.push(await page.evaluate(openStatistics));
  await page.close();
}

/** Runs in the page, and resolves to the time from the press until the statistics have been painted. */
async function openStatistics() {
  const from = performance.now();
  /** @type {HTMLElement} */ (document.querySelector("[data-testid=open-scores]")).click();
  do {
    if (performance.now() - from > 10_000) throw new Error("The statistics never appeared");
    await new Promise(requestAnimationFrame);
  } while (!document.querySelector("[data-testid=statistics]")?.checkVisibility());
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - from;
}
