// What a first visit must download before it can play, and the size that raises an alarm.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "./site.js";

/** Gzipped. It is there to catch an accident, such as a heavy dependency, and is not a target. */
export const SIZE_ALARM_BYTES = 630_000;

// Icons and the service worker hold nothing up, and a language is fetched only by those who use it.
const NEEDED = /^(?!sw\.js$).*\.(html|js|wasm|css|woff2)$/;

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
