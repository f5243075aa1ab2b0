// Plays through Playwright, on the real clock unless the caller has installed another.

import { takeOnsets, watchPads } from "./watch-pads.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} url
 */
export async function visit(page, url) {
  await page.addInitScript(watchPads);
  await page.goto(url);
  await ready(page);
}

/** @param {Page} page */
export function ready(page) {
  return page.locator("html[data-ready]").waitFor({ state: "attached" });
}

/**
 * Polls each frame. A locator's own wait backs off to half a second, and would miss a short phase.
 * @param {Page} page
 * @param {string} name
 */
export async function phase(page, name) {
  const selector = `[data-testid=board][data-phase=${name}]`;
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    timeout: 180_000,
  });
}

/**
 * Waits for the player's turn, and returns the signals that led to it.
 * @param {Page} page
 * @param {number} length
 */
export async function watchRound(page, length) {
  await phase(page, "listening");
  const signals = await page.evaluate(takeOnsets, length);
  if (signals.length < length) throw new Error(`Saw ${signals.length} signals in a round of ${length}`);
  return signals;
}

/**
 * @param {Page} page
 * @param {string} pad
 */
export function press(page, pad) {
  return page.locator(`button[data-pad=${pad}]`).click();
}

/**
 * Watches a round and repeats it. Returns its signals.
 * @param {Page} page
 * @param {number} length
 */
export async function playRound(page, length) {
  const signals = await watchRound(page, length);
  for (const { pad } of signals) await press(page, pad);
  await phase(page, "between");
  return signals;
}

/**
 * Resolves once the service worker has the whole site and answers for this page.
 * @param {Page} page
 */
export async function cached(page) {
  await page.waitForFunction(() => {
    const { controller } = navigator.serviceWorker;
    return controller?.state === "activated" && controller.scriptURL === new URL("sw.js", location.href).href;
  });
}
