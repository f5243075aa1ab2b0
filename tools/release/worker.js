// Writes sw.js. Its name never changes, because browsers look for updates at the address they registered.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "parse5";
import { listFiles, PROJECT } from "../site.js";
import { digest } from "./digest.js";
import { elementsIn, isInlineBlock, textOf } from "./markup.js";
import { minify } from "./minify.js";

const WORKER = "sw.js";
const PAGE = "index.html";
const STAMP = /<template data-version="\w+"><\/template>/;
// Only link-preview crawlers and the installing of the app use these pictures.
const NOT_CACHED = [
  WORKER,
  "apple-touch-icon.png",
  "icon-192.png",
  "icon-512.png",
  "icon-maskable-512.png",
  "preview.png",
];

/**
 * Call this last: it pins the bytes of the other files, and stamps the end of the page with their version.
 * @param {string} site
 */
export function writeReleaseWorker(site) {
  /** @type {Record<"files" | "languages", Record<string, string>>} */
  const digests = { files: {}, languages: {} };
  for (const path of listFiles(site).filter((name) => name !== PAGE && !NOT_CACHED.includes(name))) {
    const group = path.startsWith("locales/") ? digests.languages : digests.files;
    group[path] = digest(readFileSync(join(site, path)));
  }
  const page = readFileSync(join(site, PAGE), "utf8").replace(STAMP, "");
  const code = minify(readFileSync(join(PROJECT, "web/worker.js"), "utf8"), "script");
  const version = createHash("sha256")
    .update(JSON.stringify([digests, page, code]))
    .digest("hex")
    .slice(0, 16);
  const stamp = `<template data-version="${version}"></template>`;
  writeFileSync(join(site, PAGE), page.replace("</body>", `${stamp}</body>`));
  const blocks = elementsIn(parse(page)).filter(isInlineBlock).map(textOf).map(digest);
  writeFileSync(
    join(site, WORKER),
    `self.BUILD=${JSON.stringify({ version, ...digests, blocks })};\n${code}`,
  );
}
