// Writes sw.js. Its name never changes, because browsers look for updates at the address they registered.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { listFiles, PROJECT } from "../site.js";
import { digest } from "./digest.js";

const WORKER = "sw.js";
// Only link-preview crawlers fetch the picture.
const NOT_CACHED = [WORKER, "preview.png"];

/**
 * Call this last: it pins the bytes of every other file.
 * @param {string} site
 */
export function writeReleaseWorker(site) {
  const paths = listFiles(site).filter((path) => !NOT_CACHED.includes(path));
  const files = Object.fromEntries(paths.map((path) => [path, digest(readFileSync(join(site, path)))]));
  const code = bundle("web/worker.js");
  const version = createHash("sha256").update(JSON.stringify(files)).update(code).digest("hex").slice(0, 16);
  writeFileSync(join(site, WORKER), `self.BUILD=${JSON.stringify({ version, files })};\n${code}`);
}

/** @param {string} site */
export function writeDevelopmentWorker(site) {
  writeFileSync(join(site, WORKER), bundle("web/worker-dev.js"));
}

/** @param {string} source */
function bundle(source) {
  const options = { entryPoints: [join(PROJECT, source)], bundle: true, minify: true, target: "es2022" };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}
