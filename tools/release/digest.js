// The digest form that integrity attributes, the policy and the service worker all read.

import { createHash } from "node:crypto";

/** @param {string | Buffer} content */
export function digest(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
