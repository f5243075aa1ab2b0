// The content security policy: the site's own files and inline blocks, and nothing else.

import { digest } from "./digest.js";

/** @param {{ scripts: string[], styles: string[] }} inline The text of each inline block. */
export function policy({ scripts, styles }) {
  return [
    "default-src 'none'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...scripts.map(hashSource)].join(" "),
    ["style-src", ...styles.map(hashSource)].join(" "),
    "img-src 'self' blob:",
    "connect-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    // These two do not fall back to default-src.
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string} text */
function hashSource(text) {
  return `'${digest(text)}'`;
}
