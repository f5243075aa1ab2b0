// The release service worker: keeps one whole build and serves it, online or not.

import { cacheName, deleteCaches, worker } from "./worker-scope.js";

/** @typedef {{ version: string, files: Record<string, string> }} Build Files map a path to its digest. */

// tools/release/worker.js defines this ahead of the code.
const { version, files } = /** @type {typeof worker & { BUILD: Build }} */ (worker).BUILD;

const CACHE = cacheName(version);
const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`;
const DIGESTS = new Map(Object.entries(files).map(([path, digest]) => [new URL(path, SCOPE).href, digest]));

worker.addEventListener("install", (event) => event.waitUntil(fill()));

// The page decides when, because only it knows whether a game is running.
worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(deleteCaches(CACHE).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === SCOPE ? PAGE : address;
  if (event.request.method === "GET" && DIGESTS.has(url)) event.respondWith(serve(event, url));
});

/** Stores nothing until every file has arrived intact, so a broken deploy leaves no half-filled cache. */
async function fill() {
  const downloads = await Promise.all(
    [...DIGESTS].map(async ([url, digest]) => ({ url, response: await download(url, digest) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
}

/**
 * Rejects unless the bytes match the digest, which an error page never does.
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  const response = await fetch(url, { cache: "reload", integrity });
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 */
async function serve(event, url) {
  const cached = await caches.match(url, { cacheName: CACHE }).catch(() => undefined);
  if (cached) return cached;
  // Another app on the origin may have deleted the cache. If the host has moved on to a newer build
  // this fails, and that build's worker fills its own.
  if (url === PAGE) event.waitUntil(fill().catch(() => {}));
  return fetch(event.request);
}
