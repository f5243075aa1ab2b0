// The release service worker: keeps one whole build and the languages in use, and serves them, online or not.

/** @typedef {Record<string, string>} Digests The digest of each file, by its path in the site. */
/**
 * @typedef {object} Build
 * @property {string} version
 * @property {Digests} files What every player needs, except the page.
 * @property {Digests} languages
 * @property {string[]} blocks The digest of each of the page's inline scripts and styles.
 */

// tools/release/worker.js defines BUILD ahead of this code.
const worker = /** @type {ServiceWorkerGlobalScope & { BUILD: Build }} */ (/** @type {unknown} */ (self));
const { version, files, languages, blocks } = worker.BUILD;

const DIGESTS = { ...files, ...languages };
const PAGE = "index.html";
const ESSENTIALS = [PAGE, ...Object.keys(files)];
const SCOPE = worker.registration.scope;
// Caches are shared by the whole origin, which may hold other apps and other copies of this one.
// A URL's path never contains a space, so no scope's prefix begins another's.
const CACHE_PREFIX = `simon ${new URL(SCOPE).pathname} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("message", (event) => {
  // The page decides when, because only it knows whether a game is running.
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  // On a first visit the page fetches its language before this worker controls it.
  // It asks on every load, so a failure here is tried again.
  const path = event.data?.keep;
  if (Object.hasOwn(languages, path)) event.waitUntil(keepLanguage(path).catch(() => {}));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || PAGE;
  if (ESSENTIALS.includes(path)) event.respondWith(serve(event, path));
  if (Object.hasOwn(languages, path)) event.respondWith(keepLanguage(path));
});

/** Stores nothing until every file has arrived intact, so a broken deploy leaves no half-filled cache. */
async function fill() {
  const paths = new Set([...ESSENTIALS, ...(await olderLanguages()).map(({ path }) => path)]);
  const responses = await Promise.all([...paths].map(download));
  await Promise.all([...paths].map((path, i) => store(path, responses[i])));
}

/** Deletes the caches of other builds, and starts to serve the pages that are open. */
async function takeOver() {
  // The player may have chosen a language while this build waited. It is kept if it has not changed.
  for (const { path, response } of await olderLanguages()) {
    if ((await digestOf(response.clone())) === languages[path]) await store(path, response).catch(() => {});
  }
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Answers with the stored copy of a file, or else from the host.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function serve(event, path) {
  const cached = await stored(path);
  if (cached) return cached;
  // Another app on the origin may have deleted the cache. If the host has moved on to a newer build
  // this fails, and that build's worker fills its own.
  if (path === PAGE) event.waitUntil(fill().catch(() => {}));
  return fetch(event.request);
}

/**
 * Resolves to a language file, which is downloaded and stored the first time.
 * @param {string} path
 */
async function keepLanguage(path) {
  const cached = await stored(path);
  if (cached) return cached;
  const response = await download(path);
  // With storage full, the language still works online.
  await store(path, response.clone()).catch(() => {});
  return response;
}

/**
 * Takes a file from the HTTP cache, where the page has usually just put it, or from the host if that copy
 * belongs to another build. Rejects unless the file is this build's, which an error page never is.
 * @param {string} path
 */
async function download(path) {
  const get = (/** @type {RequestCache} */ cache) =>
    path === PAGE ? fetchPage(cache) : fetch(SCOPE + path, { cache, integrity: DIGESTS[path] });
  const response = await get("force-cache").catch(() => get("reload"));
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Hosts may add to the HTML that they serve, so the page as a whole has no digest. It ends with the build's
 * version instead, which another build's page, an error page and a page that was cut short all lack. Its own
 * scripts and styles must be intact too, or the security policy would block them and the game would not start.
 * @param {RequestCache} cache
 */
async function fetchPage(cache) {
  const response = await fetch(SCOPE + PAGE, { cache });
  const html = await response.clone().text();
  if (!response.ok || !html.includes(version)) throw new Error(`${PAGE} is not the page of build ${version}`);
  const found = await digestBlocks(html);
  if (!blocks.every((block) => found.includes(block))) throw new Error(`The host has rewritten ${PAGE}`);
  return response;
}

/**
 * The digests of a page's inline scripts and styles. It leaves out any with a `type` that a browser does not run,
 * which is how some hosts put scripts off until later. A worker has no HTML parser.
 * @param {string} html
 */
async function digestBlocks(html) {
  const digests = [];
  for (const [, , attributes, text] of html.matchAll(/<(script|style)\b([^>]*)>(.*?)<\/\1>/gs)) {
    const type = attributes.match(/\stype=["']?([^\s"']+)/)?.[1];
    const runs = !type || ["module", "text/javascript", "text/css"].includes(type);
    if (runs) digests.push(await digestOf(new Response(text)));
  }
  return digests;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
  const cache = await caches.open(CACHE);
  await cache.put(SCOPE + path, response);
}

/**
 * Resolves to the stored copy of a file, or to undefined.
 * @param {string} path
 */
function stored(path, cacheName = CACHE) {
  return caches.match(SCOPE + path, { cacheName }).catch(() => undefined);
}

/** The names of the caches that other builds made at this address. */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** The copies that those caches hold of languages that this build still has. */
async function olderLanguages() {
  const found = [];
  for (const name of await olderCaches()) {
    for (const path of Object.keys(languages)) {
      const response = await stored(path, name);
      if (response) found.push({ path, response });
    }
  }
  return found;
}

/** @param {Response} response */
async function digestOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}
