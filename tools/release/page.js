// Turns Trunk's index.html into the one that ships: minified, and under the policy.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { html, parse, serialize, defaultTreeAdapter as tree } from "parse5";
import { listFiles, PROJECT } from "../site.js";
import { attribute, elementsIn, isInlineBlock, setText, textOf } from "./markup.js";
import { minify } from "./minify.js";
import { policy } from "./policy.js";

/** @typedef {import("./markup.js").Element} Element */

// With scripting on, the parser would hide a style inside <noscript>, and the policy would then block it.
const PARSER = { scriptingEnabled: false };
const RIGHT_TO_LEFT = /\p{Script=Arabic}|\p{Script=Hebrew}/u;

/**
 * @param {string} site
 * @param {string} [siteUrl] Where the site will be published.
 */
export function finishPage(site, siteUrl) {
  const file = join(site, "index.html");
  const page = parse(readFileSync(file, "utf8"), PARSER);
  const [head, body] = elementsIn(page).filter(({ tagName }) => tagName === "head" || tagName === "body");
  tidyHead(head);
  fetchAppFirst(head);
  const appStyles = moveStylesToScript(body, site);

  const translations = readShellTranslations(site);
  const elements = elementsIn(page);
  for (const element of elements) {
    refuseInlineAttributes(element);
    const id = attribute(element, "id")?.value;
    if (element.tagName === "html") addLanguages(element, translations);
    if (id === "shell") addWasmSize(element, site);
    if (id === "shell-words")
      element.attrs.push({ name: "data-translations", value: JSON.stringify(translations) });
    if (siteUrl) locatePreview(element, siteUrl);
  }
  const blocks = elements.filter(isInlineBlock);
  for (const block of blocks) setText(block, minify(textOf(block), kindOf(block)));
  const scripts = blocks.filter((block) => block.tagName === "script");
  const styles = blocks.filter((block) => block.tagName === "style");

  const meta = tree.createElement("meta", html.NS.HTML, [
    { name: "http-equiv", value: "Content-Security-Policy" },
    {
      name: "content",
      value: policy({ scripts: scripts.map(textOf), styles: [...styles.map(textOf), appStyles] }),
    },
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
 * Trunk puts the link and the script that fetch the app last. Ahead of the styles, their requests are sent
 * while the page still arrives.
 * @param {Element} head
 */
function fetchAppFirst(head) {
  const elements = head.childNodes.filter(tree.isElementNode);
  const [styles] = elements.filter(isPlainStyle);
  const first = elements.findIndex((element) => attribute(element, "rel")?.value === "modulepreload");
  for (const element of elements.slice(first)) {
    tree.detachNode(element);
    tree.insertBefore(head, element, styles);
  }
}

/**
 * The shell paints without the styles in the body, so they move into the app's script, and the two arrive or
 * fail together. Firefox and WebKit would start the app with a linked stylesheet that had broken off.
 * Returns those styles, which the policy has to allow.
 * @param {Element} body
 * @param {string} site
 */
function moveStylesToScript(body, site) {
  const styles = body.childNodes.filter(tree.isElementNode).filter(isPlainStyle);
  for (const style of styles) tree.detachNode(style);
  const css = minify(styles.map(textOf).join(""), "style");

  const [oldName] = listFiles(site).filter((name) => /^simon-\w+\.js$/.test(name));
  const style = `Object.assign(document.createElement("style"),{textContent:${JSON.stringify(css)}})`;
  const script = `document.head.append(${style});${readFileSync(join(site, oldName), "utf8")}`;
  // A name from the new contents keeps a cached script from meeting a newer page's policy.
  const newName = `simon-${createHash("sha256").update(script).digest("hex").slice(0, 16)}.js`;
  rmSync(join(site, oldName));
  writeFileSync(join(site, newName), script);

  for (const element of elementsIn(/** @type {Element} */ (body.parentNode))) {
    const href = attribute(element, "href");
    if (href) href.value = href.value.replace(oldName, newName);
    if (element.tagName === "script") setText(element, textOf(element).replace(oldName, newName));
  }
  return css;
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
 * Throws at a `style` or `on…` attribute. These work under `trunk serve`, which has no policy, and would
 * break only once published.
 * @param {Element} element
 */
function refuseInlineAttributes({ tagName, attrs }) {
  const blocked = attrs.find(({ name }) => name === "style" || name.startsWith("on"));
  if (blocked) throw new Error(`the content security policy would block <${tagName} ${blocked.name}=…>`);
}

/**
 * The shell speaks before a language can be fetched, so it carries its few messages in every language. They are
 * those that web/shell.js passes to `translate`.
 * @param {string} site
 */
function readShellTranslations(site) {
  const calls = readFileSync(join(PROJECT, "web/shell.js"), "utf8").matchAll(/translate\(\s*"([^"]+)"/g);
  const keys = [...calls].map(([, key]) => key);
  const folder = join(site, "locales");
  /** @type {Record<string, Record<string, string>>} */
  const translations = {};
  for (const name of listFiles(folder)) {
    const messages = JSON.parse(readFileSync(join(folder, name), "utf8"));
    translations[basename(name, ".json")] = Object.fromEntries(keys.map((key) => [key, messages[key]]));
  }
  return translations;
}

/**
 * Lists the languages, and those that run right to left, for the shell to choose from before the first paint.
 * @param {Element} root
 * @param {Record<string, Record<string, string>>} translations
 */
function addLanguages(root, translations) {
  const tags = Object.keys(translations);
  const rightToLeft = tags.filter((tag) => RIGHT_TO_LEFT.test(Object.values(translations[tag]).join("")));
  root.attrs.push(
    { name: "data-languages", value: tags.join(" ") },
    { name: "data-right-to-left", value: rightToLeft.join(" ") },
  );
}

/**
 * The shell's meter shows the bytes that have arrived as a share of these.
 * @param {Element} shell
 * @param {string} site
 */
function addWasmSize(shell, site) {
  const [wasm] = listFiles(site).filter((name) => name.endsWith(".wasm"));
  shell.attrs.push({ name: "data-wasm-bytes", value: `${statSync(join(site, wasm)).size}` });
}

/**
 * Makes the address of the link preview's picture absolute, since crawlers do not resolve a relative one.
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
