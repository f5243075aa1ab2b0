// Renders the PNG icons and the link preview in public/ from public/icon.svg. Needs pngquant on PATH.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath, requireProgram } from "./programs.js";
import { PROJECT } from "./site.js";

const NIGHT = "#0a0c11";
const ICON = dataUrl("public/icon.svg", "image/svg+xml");
const RIGHTEOUS = dataUrl(
  "node_modules/@fontsource/righteous/files/righteous-latin-400-normal.woff2",
  "font/woff2",
);

const PREVIEW = `
  <style>
    @font-face { font-family: Righteous; src: url(${RIGHTEOUS}) }
    body {
      gap: 76px;
      color: #f3f5f8;
      background:
        radial-gradient(circle at 200px 170px, #1ef57340, #0000 300px),
        radial-gradient(circle at 490px 170px, #ff3a3e40, #0000 300px),
        radial-gradient(circle at 200px 460px, #ffd61e38, #0000 300px),
        radial-gradient(circle at 490px 460px, #2d96ff48, #0000 300px) ${NIGHT};
    }
    img { border-radius: 50%; box-shadow: 0 18px 40px #000b }
    h1 { font: 164px/1 Righteous; color: #66fcf1; margin: 0; text-transform: lowercase }
    p { font: 50px/1.25 Righteous; margin: 16px 0 0 4px }
  </style>
  <img src="${ICON}" width="510">
  <div><h1>Simon</h1><p>Watch the lights.<br>Play them back.</p></div>`;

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
  // Dithering smooths the preview's glow, but would only add weight to the icons.
  const dithering = markup === PREVIEW ? "--floyd" : "--nofs";
  const png = execFileSync(pngquant, [dithering, "--speed", "1", "--strip", "-"], { input });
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
