// The development service worker: evicts a release that once ran at this address, and serves nothing.
// Trunk copies it into every build, and scripts/build replaces it with web/worker.js.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// This is how web/worker.js names its caches.
const CACHE_PREFIX = `simon ${new URL(worker.registration.scope).pathname} `;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(evictRelease()));

async function evictRelease() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  if (names.length === 0) return;
  await Promise.all(names.map((name) => caches.delete(name)));
  // These pages came from the release's cache. Their reloads wait for activation, so it cannot wait for them.
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    // Going to the same address with a fragment would only scroll.
    page.navigate(page.url.split("#")[0]);
  }
}
