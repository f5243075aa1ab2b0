// Renders the PNG icons and the link preview in public/ from public/icon.svg. Needs pngquant on PATH.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath, requireProgram } from "./programs.js";
import { PROJECT } from "./site.js";

const NIGHT = "#14161c";
const ICON = dataUrl("public/icon.svg", "image/svg+xml");
const ORBITRON = dataUrl(
  "node_modules/@fontsource/orbitron/files/orbitron-latin-800-normal.woff2",
  "font/woff2",
);
const RIGHTEOUS = dataUrl(
  "node_modules/@fontsource/righteous/files/righteous-latin-400-normal.woff2",
  "font/woff2",
);

const PREVIEW = `
  <style>
    @font-face { font-family: Orbitron; src: url(${ORBITRON}) }
    @font-face { font-family: Righteous; src: url(${RIGHTEOUS}) }
    body { background: ${NIGHT}; color: #f2f3f7; gap: 72px }
    h1 { font: 124px/1 Orbitron; letter-spacing: 6px; margin: 0 }
    p { font: 46px/1.25 Righteous; color: #b4b9c7; margin: 28px 0 0 4px }
  </style>
  <img src="${ICON}" width="470">
  <div><h1>SIMON</h1><p>Watch the lights.<br>Play them back.</p></div>`;

const PICTURES = [
  icon("icon-48.png", 48, 1, "none"),
  icon("icon-192.png", 192, 1, "none"),
  icon("icon-512.png", 512, 1, "none"),
  // A launcher may crop to a circle 80% as wide as the picture.
  icon("icon-maskable-512.png", 512, 0.78, NIGHT),
  // iOS paints transparency black and rounds the corners itself.
  icon("apple-touch-icon.png", 180, 0.88, NIGHT),
  { name: "preview.png", width: 1200, height: 630, markup: PREVIEW },
];

const pngquant = requireProgram("pngquant");
const browser = await chromium.launch({ executablePath: chromiumPath() });
for (const { name, width, height, markup } of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<!doctype html>
    <body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center">${markup}`);
  await page.evaluate(() => document.fonts.ready);
  const input = await page.screenshot({ omitBackground: true });
  const png = execFileSync(pngquant, ["--nofs", "--speed", "1", "--strip", "-"], { input });
  writeFileSync(join(PROJECT, "public", name), png);
  console.log(`public/${name}: ${png.length} bytes`);
}
await browser.close();

/**
 * @param {string} name
 * @param {number} size
 * @param {number} share How much of the width the disc takes.
 * @param {string} background
 */
function icon(name, size, share, background) {
  const markup = `<style>body { background: ${background} }</style><img src="${ICON}" width="${size * share}">`;
  return { name, width: size, height: size, markup };
}

/**
 * @param {string} path
 * @param {string} type
 */
function dataUrl(path, type) {
  return `data:${type};base64,${readFileSync(join(PROJECT, path), "base64")}`;
}
