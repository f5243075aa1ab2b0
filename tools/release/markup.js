// Reads and edits a parse5 document.

import { defaultTreeAdapter as tree } from "parse5";

/** @typedef {import("parse5").DefaultTreeAdapterTypes.Element} Element */

/**
 * Every element below a node, in document order, templates' contents included.
 * @param {import("parse5").DefaultTreeAdapterTypes.ParentNode} parent
 * @returns {Element[]}
 */
export function elementsIn(parent) {
  const { childNodes } = "content" in parent ? parent.content : parent;
  return childNodes.filter(tree.isElementNode).flatMap((element) => [element, ...elementsIn(element)]);
}

/**
 * The attribute itself, whose `value` may be assigned.
 * @param {Element} element
 * @param {string} name
 */
export function attribute(element, name) {
  return element.attrs.find((candidate) => candidate.name === name);
}

/**
 * Whether it is a script or a style whose text is in the page.
 * @param {Element} element
 */
export function isInlineBlock(element) {
  return element.tagName === "style" || (element.tagName === "script" && !attribute(element, "src"));
}

/** @param {Element} element */
export function textOf(element) {
  return element.childNodes.map((node) => (tree.isTextNode(node) ? node.value : "")).join("");
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  element.childNodes = [];
  tree.insertText(element, text);
}
