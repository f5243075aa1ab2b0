// Where the built site is, and what is in it.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("..", import.meta.url));
export const SITE = resolve(PROJECT, process.env.SIMON_DIST || "dist");

/**
 * Returns the folder if it holds a site; otherwise says how to get one and ends the process.
 * @param {string} [folder]
 */
export function requireSite(folder = SITE) {
  if (existsSync(join(folder, "index.html"))) return folder;
  console.error(`There is no site in ${folder}. Run scripts/build first.`);
  return process.exit(1);
}

/**
 * Every file under a folder, as sorted relative paths with forward slashes.
 * @param {string} folder
 */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}
