// Fixtures for a host of a test's own: deploys under a sub-path, and a server that really stops.

import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeReleaseWorker } from "../../tools/release/worker.js";
import { SITE } from "../../tools/site.js";
import { startServer } from "../../tools/static-server.js";
import { test as base, expect } from "./test.js";

export const test = base.extend({
  serviceWorkers: "allow",

  /** As on GitHub Pages. A worker that took the HTTP cache's files unchecked would mix builds here. */
  maxAgeSeconds: [600, { option: true }],

  host: async ({ context, maxAgeSeconds }, use) => {
    const scratch = mkdtempSync(join(tmpdir(), "simon-"));
    const server = await startServer({ folder: SITE, base: "/games/simon/", maxAgeSeconds });
    await use({
      url: server.url,
      sent: server.sent,

      /**
       * Publishes the release with a mark in its page, and returns the folder being served.
       * `change` may edit that folder before the worker is written.
       */
      deploy(mark, change = () => {}) {
        const folder = join(scratch, mark);
        cpSync(SITE, folder, { recursive: true });
        appendFileSync(join(folder, "index.html"), `<meta name="build" content="${mark}">`);
        change(folder);
        writeReleaseWorker(folder);
        server.swap(folder);
        return folder;
      },

      /** Leaves the service worker as the only source of files. */
      async vanish() {
        await server.stop();
        const session = await context.newCDPSession(context.pages()[0]);
        await session.send("Network.clearBrowserCache");
      },
    });
    await server.stop();
    rmSync(scratch, { recursive: true });
  },

  /** Fails any test that leaves this list non-empty. */
  offences: [
    async ({ context, host }, use) => {
      const offences = [];
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(host.url) && !url.startsWith("blob:")) offences.push(`requested ${url}`);
      });
      await context.exposeFunction("reportViolation", (text) => offences.push(`violated ${text}`));
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => {
          window.reportViolation(`${event.effectiveDirective} with ${event.blockedURI}`);
        });
      });
      await use(offences);
      expect(offences).toEqual([]);
    },
    { auto: true },
  ],
});

/** Looks for a new worker, as the browser does now and then, and returns the state it comes to rest in. */
export function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return worker?.state;
  });
}

export function expectBuild(page, mark) {
  return expect(page.locator("meta[name=build]")).toHaveAttribute("content", mark);
}

export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}

/** The paths within the site of the files in every cache. */
export function cachedPaths(page) {
  return page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url.slice(scope.length));
  });
}
