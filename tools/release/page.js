// Turns Trunk's index.html into the one that ships: minified, with true digests, under the policy.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { html, parse, serialize, defaultTreeAdapter as tree } from "parse5";
import { listFiles } from "../site.js";
import { digest } from "./digest.js";
import { attribute, elementsIn, setText, textOf } from "./markup.js";
import { minify } from "./minify.js";
import { policy } from "./policy.js";

/** @typedef {import("./markup.js").Element} Element */

// With scripting on, the parser would hide a style inside <noscript>, and the policy would then block it.
const PARSER = { scriptingEnabled: false };

/**
 * Call this once the files that the page links to have their final bytes.
 * @param {string} site
 * @param {string} [siteUrl] Where the site will be published.
 */
export function finishPage(site, siteUrl) {
  const file = join(site, "index.html");
  const page = parse(readFileSync(file, "utf8"), PARSER);
  const [head] = elementsIn(page).filter(({ tagName }) => tagName === "head");
  tidyHead(head);
  preloadFirst(head);

  const elements = elementsIn(page);
  for (const element of elements) {
    refuseInlineAttributes(element);
    renewIntegrity(element, site);
    if (attribute(element, "id")?.value === "shell") addTranslations(element, site);
    if (siteUrl) locatePreview(element, siteUrl);
  }
  const scripts = elements.filter((element) => element.tagName === "script" && !attribute(element, "src"));
  const styles = elements.filter((element) => element.tagName === "style");
  for (const block of [...scripts, ...styles]) setText(block, minify(textOf(block), kindOf(block)));

  const meta = tree.createElement("meta", html.NS.HTML, [
    { name: "http-equiv", value: "Content-Security-Policy" },
    { name: "content", value: policy({ scripts: scripts.map(textOf), styles: styles.map(textOf) }) },
  ]);
  tree.insertBefore(head, meta, head.childNodes[0]);
  writeFileSync(file, serialize(page, PARSER));
}

/**
 * Drops comments and joins neighbouring styles. Each style costs a hash in the policy, and a long
 * policy would push <meta charset> out of the first 1,024 bytes, where browsers look for it.
 * @param {Element} head
 */
function tidyHead(head) {
  /** @type {Element[]} */
  const kept = [];
  for (const element of head.childNodes.filter(tree.isElementNode)) {
    const last = kept.at(-1);
    if (last && isPlainStyle(last) && isPlainStyle(element)) setText(last, textOf(last) + textOf(element));
    else kept.push(element);
  }
  head.childNodes = kept;
}

/**
 * Trunk puts the links that fetch the app last. Ahead of the styles, they are sent while the page still arrives.
 * @param {Element} head
 */
function preloadFirst(head) {
  const elements = head.childNodes.filter(tree.isElementNode);
  const [styles] = elements.filter(isPlainStyle);
  for (const link of elements.filter((element) => attribute(element, "rel")?.value.endsWith("preload"))) {
    tree.detachNode(link);
    tree.insertBefore(head, link, styles);
  }
}

/** @param {Element} element */
function isPlainStyle({ tagName, attrs }) {
  return tagName === "style" && attrs.every(({ name }) => name === "type");
}

/** @param {Element} block */
function kindOf(block) {
  if (block.tagName === "style") return "style";
  return attribute(block, "type")?.value === "module" ? "module" : "script";
}

/**
 * These work under `trunk serve`, which has no policy, and would break only once published.
 * @param {Element} element
 */
function refuseInlineAttributes({ tagName, attrs }) {
  const blocked = attrs.find(({ name }) => name === "style" || name.startsWith("on"));
  if (blocked) throw new Error(`the content security policy would block <${tagName} ${blocked.name}=…>`);
}

/**
 * @param {Element} element
 * @param {string} site
 */
function renewIntegrity(element, site) {
  const integrity = attribute(element, "integrity");
  const link = attribute(element, "href") ?? attribute(element, "src");
  if (integrity && link) integrity.value = digest(readFileSync(join(site, link.value)));
}

/**
 * The shell explains why the app did not load, which is no time to fetch a language. So it carries those few
 * messages in every language.
 * @param {Element} shell
 * @param {string} site
 */
function addTranslations(shell, site) {
  const folder = join(site, "locales");
  const translations = listFiles(folder).map((name) => {
    const messages = Object.entries(JSON.parse(readFileSync(join(folder, name), "utf8")));
    return [
      basename(name, ".json"),
      Object.fromEntries(messages.filter(([key]) => key.startsWith("shell."))),
    ];
  });
  shell.attrs.push({ name: "data-translations", value: JSON.stringify(Object.fromEntries(translations)) });
}

/**
 * Link-preview crawlers do not resolve a relative address.
 * @param {Element} element
 * @param {string} siteUrl
 */
function locatePreview(element, siteUrl) {
  const content = attribute(element, "content");
  if (!content || attribute(element, "property")?.value !== "og:image") return;
  if (!/^https?:\/\/./.test(siteUrl))
    throw new Error(`SIMON_SITE_URL must begin with https://, unlike ${siteUrl}`);
  content.value = new URL(content.value, siteUrl.replace(/\/?$/, "/")).href;
}
