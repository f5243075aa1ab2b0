// The committed samples to fill the page's storage from.

import { readFileSync } from "node:fs";

export { storedGames } from "../../tools/drive/storage.js";

export function fixture(path) {
  return JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), "utf8"));
}
