// Start-up and statistics with 10,000 stored games against 1,000, at full processor speed.

import { cached, visit } from "../tools/drive/player.js";
import { median, ms } from "./figures.js";
import { RUNS } from "./lab.js";
import { storeGames } from "./stored.js";
import { timeLoad } from "./timeline.js";

const BEST = 60;

/** @type {import("./lab.js").Measure} */
export async function measureHistory(lab) {
  const few = await timeWith(lab, 1000);
  const many = await timeWith(lab, 10_000);
  const gain = many.ready - few.ready;
  const growth = many.statistics / few.statistics;
  return [
    {
      measure: "Start-up, 10,000 games against 1,000",
      result: `${ms(many.ready)} against ${ms(few.ready)}: gains ${ms(gain)}`,
      target: "gains at most 100 ms",
      met: gain <= 100,
    },
    {
      measure: "Statistics, 10,000 games against 1,000",
      result: `${ms(many.statistics)} against ${ms(few.statistics)}: ${growth.toFixed(1)}×`,
      target: "at most 200 ms and 10×",
      met: many.statistics <= 200 && growth <= 10,
    },
  ];
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {number} count
 */
async function timeWith(lab, count) {
  const first = await lab.newPage();
  await visit(first, lab.site);
  await cached(first);
  await first.evaluate(storeGames, { count, best: BEST });
  await first.close();

  const ready = [];
  const statistics = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await first.context().newPage();
    ready.push((await timeLoad(page, lab.site, { until: "ready" })).ready);
    // Games that the page had rejected would cost it nothing.
    await page
      .getByTestId("best")
      .filter({ hasText: String(BEST) })
      .waitFor();
    statistics.push(await page.evaluate(openStatistics));
    await page.close();
  }
  return { ready: median(ready), statistics: median(statistics) };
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
