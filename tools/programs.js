// Finds installed programs, Chromium above all.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The full path of a program. Without it, says so and ends the process.
 * @param {string} name
 */
export function requireProgram(name) {
  const path = findProgram(name);
  if (path) return path;
  console.error(`${name} is missing. Install it with your package manager and run this again.`);
  return process.exit(1);
}

/** The Chromium to drive. Undefined leaves Playwright to use the one it downloaded. */
export function chromiumPath() {
  return (
    process.env.SIMON_CHROMIUM ||
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
  );
}

/**
 * Chromium spends a third of a short test on renderers for its own address bar, and on a spare one.
 * This list replaces Playwright's, so its last two lines repeat what matters here from that.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter",
  "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

export function chromiumOptions() {
  return {
    executablePath: chromiumPath(),
    args: ["--disable-gpu", `--disable-features=${UNWANTED_FEATURES.join()}`],
  };
}
