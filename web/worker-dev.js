// The development service worker: evicts a release that once ran at this address, and serves nothing.

import { deleteCaches, worker } from "./worker-scope.js";

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(evictRelease()));

async function evictRelease() {
  if (!(await deleteCaches())) return;
  // These pages came from the release's cache. Their reloads wait for activation, so it cannot wait for them.
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    // Going to the same address with a fragment would only scroll.
    page.navigate(page.url.split("#")[0]);
  }
}
