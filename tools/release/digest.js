// The digest form that the policy and the service worker both read.

import { createHash } from "node:crypto";

/** @param {string | Buffer} content */
export function digest(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
