// The page's localStorage, and the committed samples to fill it from.

import { readFileSync } from "node:fs";

export function fixture(path) {
  return JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), "utf8"));
}

/** Stored summaries of lost Classic games, oldest first, each changed by one of `changes`. */
export function storedGames(changes) {
  const entries = changes.map((change, index) => {
    const at = Date.parse("2026-01-10T12:00:00Z") + index * 1000;
    const game = { v: 1, mode: "classic", at, day: "2026-01-10", score: 6, longest: 3, outcome: "lost" };
    const id = `${at.toString(36).padStart(9, "0")}00000`;
    return [`simon:game:${id}`, { ...game, ranked: change.score ?? game.score, ...change }];
  });
  return Object.fromEntries(entries);
}

export class Storage {
  constructor(page) {
    this.page = page;
  }

  /** Writes these before each load, until the result is disposed of. Objects are written as JSON. */
  async stockOnLoad(entries) {
    if (Object.keys(entries).length === 0) return undefined;
    return this.page.addInitScript((json) => {
      for (const [key, value] of Object.entries(JSON.parse(json))) {
        localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
      }
    }, JSON.stringify(entries));
  }

  all() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The summaries of finished games, oldest first. */
  async games() {
    const entries = Object.entries(await this.all()).filter(([key]) => key.startsWith("simon:game:"));
    return entries.sort().map(([, value]) => JSON.parse(value));
  }

  /**
   * From the next load, does as a browser does when it is told to block all cookies. With `isWebView` it
   * does as an Android app that has not switched storage on, where `localStorage` is `null`.
   */
  block({ isWebView = false } = {}) {
    return this.page.addInitScript((isWebView) => {
      const denial = new DOMException("Access is denied for this document.", "SecurityError");
      const get = () => {
        if (isWebView) return null;
        throw denial;
      };
      Object.defineProperty(window, "localStorage", { get });
      ServiceWorkerContainer.prototype.register = () => Promise.reject(denial);
      StorageManager.prototype.persist = () => Promise.reject(denial);
    }, isWebView);
  }

  /** Uses up the real quota, to the last character, as another app on the origin might. */
  fill() {
    return this.page.evaluate(() => {
      let length = 0;
      for (let step = 2 ** 22; step >= 1; step /= 2) {
        try {
          localStorage.setItem("ballast", "x".repeat(length + step));
          length += step;
        } catch {
          // Too long: the next step is half the size.
        }
      }
    });
  }
}
