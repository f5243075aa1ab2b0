// Trunk's post_build hook: finishes a release for hosting, and gives every build its service worker.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { finishPage } from "./release/page.js";
import { shrinkProgram } from "./release/program.js";
import { writeDevelopmentWorker, writeReleaseWorker } from "./release/worker.js";

const { TRUNK_STAGING_DIR, TRUNK_PROFILE, SIMON_SITE_URL } = process.env;

try {
  if (!TRUNK_STAGING_DIR) throw new Error("Trunk runs this as a hook; run scripts/build instead");
  if (TRUNK_PROFILE === "release" && !isServed(TRUNK_STAGING_DIR)) finishRelease(TRUNK_STAGING_DIR);
  else writeDevelopmentWorker(TRUNK_STAGING_DIR);
} catch (error) {
  console.error(`post-build: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

/** @param {string} site */
function finishRelease(site) {
  shrinkProgram(site);
  finishPage(site, SIMON_SITE_URL);
  writeReleaseWorker(site);
}

/**
 * Trunk does not tell a hook that it is serving. Its reload script shows it, and under
 * --no-autoreload its command line still does, wherever there is a `ps` to ask.
 * @param {string} site
 */
function isServed(site) {
  if (readFileSync(join(site, "index.html"), "utf8").includes("__TRUNK_ADDRESS__")) return true;
  const parent = spawnSync("ps", ["-o", "args=", "-p", String(process.ppid)], { encoding: "utf8" });
  return /\btrunk\s(.*\s)?serve(\s|$)/.test(parent.stdout ?? "");
}
