// Trunk empties the folder that it builds into. scripts/build runs this first, and stops if it fails:
//   node tools/check-site-folder.js folder

import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./site.js";

/** What a build writes besides the files of public/. */
const BUILT =
  /^(index\.html|sw\.js|simon-\w+\.(js|wasm)|fonts|fonts\/[^/]+\.woff2|locales|locales\/[^/]+\.json)$/;
/** Trunk's own folder, which a build that was interrupted leaves behind, and the notes of macOS's Finder. */
const LITTER = [".stage", ".DS_Store"];

/**
 * The path of a file or folder that no build wrote, or undefined if there is none.
 * @param {string} site
 * @param {string} [below] The part of the site to look in, ending in a slash.
 * @returns {string | undefined}
 */
function findStranger(site, below = "") {
  for (const name of namesIn(join(site, below))) {
    const path = below + name;
    if (!BUILT.test(path) && !existsSync(join(PROJECT, "public", path))) return path;
    const stranger = statSync(join(site, path)).isDirectory() && findStranger(site, `${path}/`);
    if (stranger) return stranger;
  }
  return undefined;
}

/** @param {string} folder */
function namesIn(folder) {
  return readdirSync(folder).filter((name) => !LITTER.includes(name));
}

const site = process.argv[2];
const names = namesIn(site);
// Without the app beside it, an index.html is some other site's.
const hasApp = names.some((name) => /^simon-\w+\.wasm$/.test(name));
const stranger = hasApp ? findStranger(site) : names.at(0);
if (stranger) {
  console.error(
    `A build empties ${site}, which holds ${stranger}. Move that away, or set SIMON_DIST to another folder.`,
  );
  process.exitCode = 1;
}
