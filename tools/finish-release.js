// Finishes Trunk's release build for hosting. scripts/build runs it once on each new site:
//   node tools/finish-release.js [folder]

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "./release/minify.js";
import { finishPage } from "./release/page.js";
import { writeReleaseWorker } from "./release/worker.js";
import { listFiles, requireSite } from "./site.js";

const site = requireSite(process.argv[2]);

try {
  for (const path of listFiles(site).filter((name) => name.endsWith(".js"))) {
    const file = join(site, path);
    writeFileSync(file, minify(readFileSync(file, "utf8"), "module"));
  }
  finishPage(site, process.env.SIMON_SITE_URL);
  writeReleaseWorker(site);
} catch (error) {
  console.error(`The site in ${site} is unfinished: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
