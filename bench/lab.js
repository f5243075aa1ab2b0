// The browser, the two servers and the slow profile that measures share.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/programs.js";
import { PROJECT, requireSite } from "../tools/site.js";
import { startServer } from "../tools/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */
/** @typedef {{ measure: string, result: string, target: string, met: boolean }} Row */
/** @typedef {(lab: Lab) => Promise<Row[]>} Measure */

/** How many runs a median is taken over. */
export const RUNS = 5;
export const FRAME_MS = 1000 / 60;

/** A phone as it loads the page. */
export const LOADING_PHONE = { viewport: { width: 390, height: 760 } };

/** A phone in play, with the browser's bars showing. */
export const PLAYING_PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true };

export async function openLab() {
  const site = await startServer({ folder: requireSite() });
  const bare = await startServer({ folder: join(PROJECT, "bench/bare") });
  const browser = await chromium.launch(chromiumOptions());
  return {
    site: site.url,
    bare: bare.url,
    version: browser.version(),
    /**
     * A page in a new profile, with empty caches and storage.
     * @param {import("@playwright/test").BrowserContextOptions} device
     */
    newPage: async (device = LOADING_PHONE) => (await browser.newContext(device)).newPage(),
    clear: () => Promise.all(browser.contexts().map((context) => context.close())),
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
