// The service worker's scope and the caches that belong to it.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches are shared by the whole origin, which may hold other apps and other copies of this one.
// A URL's path never contains a space, so no scope's prefix begins another's.
const PREFIX = `simon ${new URL(worker.registration.scope).pathname} `;

/** @param {string} version */
export function cacheName(version) {
  return PREFIX + version;
}

/**
 * Deletes this scope's caches, and resolves to whether there were any.
 * @param {string} [except]
 */
export async function deleteCaches(except) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== except);
  await Promise.all(names.map((name) => caches.delete(name)));
  return names.length > 0;
}
