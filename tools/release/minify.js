// Minifies JavaScript and CSS. Trunk's own minifier cannot read wasm-bindgen's glue.

import { transformSync } from "esbuild";

/** @type {Record<"module" | "script" | "style", import("esbuild").TransformOptions>} */
const KINDS = {
  module: { target: "es2022", format: "esm" },
  script: { target: "es2022" },
  style: { loader: "css" },
};

/**
 * @param {string} source
 * @param {keyof typeof KINDS} kind
 */
export function minify(source, kind) {
  return transformSync(source, { ...KINDS[kind], minify: true, logLevel: "warning" }).code.trim();
}
