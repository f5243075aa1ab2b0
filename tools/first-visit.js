// What a first visit must download before it can play, and the budget for it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "./site.js";

export const BUDGET_BYTES = 200_000;

// Icons, the service worker and the Disc skin's font arrive later and hold nothing up.
const NEEDED = /^(?!sw\.js$).*\.(html|js|wasm|css)$|orbitron[^/]*\.woff2$/i;

/** @param {string} site */
export function weighFirstVisit(site) {
  const files = listFiles(site)
    .filter((path) => NEEDED.test(path))
    .map((path) => {
      const content = readFileSync(join(site, path));
      return { path, bytes: content.length, gzipped: gzipSync(content).length };
    });
  return { files, gzipped: files.reduce((sum, file) => sum + file.gzipped, 0) };
}
