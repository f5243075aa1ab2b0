// Finds installed programs, Chromium above all.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";

/**
 * The full paths of those of these programs that are on PATH.
 * @param {...string} names
 */
function findPrograms(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  return findPrograms(...names).at(0);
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

/** The headless shell comes first, because it opens a page with far less work than the whole browser. */
const CHROMIUMS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The Chromium to drive. Undefined leaves Playwright to use the one it downloaded. */
export function chromiumPath() {
  const installed = findPrograms(...CHROMIUMS);
  // A snap has a private temporary folder, so tests would never see the files that it downloads.
  return process.env.SIMON_CHROMIUM || installed.find((path) => !isSnap(path));
}

/**
 * A snap's command is a link to `snap`. Ubuntu's chromium-browser is a short script that runs that command.
 * @param {string} path
 */
function isSnap(path) {
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size < 100_000 && readFileSync(path, "utf8").includes("/snap/bin/");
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
