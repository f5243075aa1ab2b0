// The browser, the two servers and the slow profile that measures share.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { Driver } from "../tools/drive/driver.js";
import { chromiumOptions } from "../tools/programs.js";
import { PROJECT, requireSite } from "../tools/site.js";
import { startServer } from "../tools/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */
/** @typedef {{ measure: string, result: string, target?: string, met?: boolean }} Row Some figures have no target. */
/** @typedef {(lab: Lab) => Promise<Row[]>} Measure */

/** A phone as it loads the page. */
export const LOADING_PHONE = { viewport: { width: 390, height: 760 } };

/** A phone in play, with the browser's bars showing. */
export const PLAYING_PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true };

/** A phone with no animations, whose frames would hide the work that is being measured. */
export const STILL_PHONE = /** @type {const} */ ({
  ...LOADING_PHONE,
  reducedMotion: "reduce",
  serviceWorkers: "block",
});

/**
 * @param {object} options
 * @param {string} options.folder The site to measure.
 * @param {number} options.runs How many runs a median is taken over.
 * @param {import("./turns.js").Turns} options.turns Shared with the lab of any other site.
 */
export async function openLab({ folder, runs, turns }) {
  const site = await startServer({ folder: requireSite(folder) });
  const bare = await startServer({ folder: join(PROJECT, "bench/bare") });
  const browser = await chromium.launch(chromiumOptions());
  const session = await browser.newBrowserCDPSession();
  /** @typedef {import("@playwright/test").BrowserContextOptions} Device */
  const newPage = async (/** @type {Device} */ device = LOADING_PHONE) =>
    (await browser.newContext(device)).newPage();
  return {
    folder,
    site: site.url,
    bare: bare.url,
    version: browser.version(),
    runs,
    /** A page in a new profile, with empty caches and storage. */
    newPage,
    /** A driver of such a page. */
    newSimon: async (/** @type {Device} */ device = LOADING_PHONE) => Driver.on(await newPage(device)),
    /** Closes every page, and lets the other site have a turn. */
    async clear() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await turns.pass();
    },
    /** The processor time that each renderer has used so far, in milliseconds, by its process id. */
    async rendererTimes() {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const renderers = processInfo.filter(({ type }) => type === "renderer");
      return new Map(renderers.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
    },
    close: () => Promise.all([browser.close(), site.stop(), bare.stop()]),
  };
}

/**
 * 1.6 Mbit/s, a 150 ms round trip and a processor four times slower.
 * @param {Page} page
 */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await slowProcessor(page);
}

/**
 * A processor four times slower.
 * @param {Page} page
 */
export async function slowProcessor(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * What a probe has left on the page's `window`.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<any>}
 */
export function read(page, name) {
  return page.evaluate((key) => Reflect.get(window, key), name);
}

/**
 * Measures each case in turn, `lab.runs` times over, so that a busy moment on the machine slows them all.
 * Returns each case's results.
 * @template Case, Result
 * @param {Lab} lab
 * @param {Case[]} cases
 * @param {(it: Case) => Promise<Result>} measure
 */
export async function interleave(lab, cases, measure) {
  const results = cases.map(() => /** @type {Result[]} */ ([]));
  for (let run = 0; run < lab.runs; run++) {
    for (const [index, it] of cases.entries()) {
      results[index].push(await measure(it));
      await lab.clear();
    }
  }
  return results;
}

/**
 * Returns a function that runs an action, and resolves to the processor time in milliseconds that the page's main
 * thread spent on tasks meanwhile. Other programs on the machine disturb that far less than the time on the clock.
 * @param {Page} page
 */
export async function mainThreadMeter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const total = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  return async (/** @type {() => Promise<unknown>} */ action) => {
    const before = await total();
    await action();
    return (await total()) - before;
  };
}

/** Gives the page time to draw what has just changed, without running anything in it. */
export function settle() {
  return sleep(500);
}
