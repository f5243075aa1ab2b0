// Reads the page as somebody would who knows only one language.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PROJECT } from "../../tools/site.js";

const FOLDER = join(PROJECT, "locales");
const LATIN_WORD = /\p{Script=Latin}{2,}/gu;
const RAW_KEY = /\b[a-z]+\.[a-z][a-z_]+|\{\{/;

/** Each language's messages, by its tag. */
export const MESSAGES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [
    basename(name, ".json"),
    JSON.parse(readFileSync(join(FOLDER, name), "utf8")),
  ]),
);

/** The words in the Latin alphabet, in lower case and without placeholders. */
export function latinWords(text) {
  return (
    text
      .replace(/\{\{\w+\}\}/g, " ")
      .toLowerCase()
      .match(LATIN_WORD) ?? []
  );
}

/**
 * Returns a function that lists what is wrong with the page as it stands: raw keys, text that is cut off,
 * and words that are neither in the language's file, nor in its dates, nor in `names`.
 */
export async function proofreader(page, tag, names) {
  const months = await page.evaluate((tag) => {
    const short = new Intl.DateTimeFormat(tag, { day: "numeric", month: "short", year: "numeric" });
    return Array.from({ length: 12 }, (_, month) => short.format(new Date(2026, month)));
  }, tag);
  const known = new Set([...Object.values(MESSAGES[tag]), ...months, ...names].flatMap(latinWords));
  return async () => {
    const { texts, cutOff } = JSON.parse(await page.evaluate(read));
    return [
      ...texts.filter((text) => RAW_KEY.test(text)).map((text) => `raw key: ${text}`),
      ...texts
        .filter((text) => latinWords(text).some((word) => !known.has(word)))
        .map((text) => `foreign: ${text}`),
      ...cutOff,
    ];
  };
}

/** Runs in the page. It returns JSON, which Playwright carries far more quickly than a long list. */
function read() {
  const texts = [document.title];
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    texts.push(...[...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  }

  const cutOff = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    // The menu names each language in itself, and the notice for old browsers is not shown.
    if (parent.closest("script, option[lang]:not([lang='']), .too-old")) continue;
    texts.push(node.data);
    if (parent.closest(".visually-hidden, [translate=no]") || !parent.checkVisibility()) continue;
    range.selectNodeContents(node);
    if (spills(range.getBoundingClientRect(), parent)) cutOff.push(`cut off: ${node.data}`);
    if (range.getClientRects().length === 1) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) cutOff.push(`broken across lines: ${word}`);
    }
  }
  return JSON.stringify({ texts, cutOff });

  /** Whether the text is wider than a box round it, or below the screen where nothing scrolls to it. */
  function spills(text, parent) {
    if (text.width === 0) return false;
    for (let box = parent; box; box = box.parentElement) {
      const { left, right, width } = box.getBoundingClientRect();
      // A box of one pixel holds text for screen readers only.
      if (width === 1) return false;
      const isFrame =
        box.matches("button, label, .plate, .hub, html") || getComputedStyle(box).overflowX !== "visible";
      if (isFrame && (text.left < left - 1 || text.right > right + 1)) return true;
    }
    return !parent.closest("dialog, .info-panel") && text.bottom > innerHeight;
  }
}
