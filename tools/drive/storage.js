// The page's localStorage, and values to fill it with, in the format that docs/data.md describes.

/** @typedef {Record<string, object | string>} Entries Values by their keys. Objects are stored as JSON. */

/**
 * An id as the app makes them.
 * @param {number} at Unix milliseconds.
 * @param {number} [serial] Takes the place of the random digits.
 */
export function idAt(at, serial = 0) {
  return at.toString(36).padStart(9, "0") + serial.toString(36).padStart(5, "0");
}

/**
 * The id that `storedPlayers` gives to the player at this position.
 * @param {number} index
 */
export function playerId(index) {
  return idAt(Date.parse("2026-01-15T12:00:00Z"), index);
}

/**
 * Stored summaries of the first player's lost Classic games, oldest first, each changed by one of `changes`.
 * @param {{ at?: number, score?: number, [field: string]: unknown }[]} changes
 */
export function storedGames(changes) {
  const entries = changes.map((change, index) => {
    const { at = Date.parse("2026-01-10T12:00:00Z") + index * 1000, score = 6 } = change;
    const day = new Date(at).toISOString().slice(0, 10);
    const result = { score, longest: 3, outcome: "lost", ranked: score };
    const game = { v: 2, player: playerId(0), mode: "classic", at, day, ...result };
    return /** @type {const} */ ([`simon:game:${idAt(at)}`, { ...game, ...change }]);
  });
  return Object.fromEntries(entries);
}

/**
 * Stored players, the first of whom is playing.
 * @param {...(string | { name: string, aids?: object, modes?: string[] })} players
 */
export function storedPlayers(...players) {
  const entries = players.map((player, index) => {
    const fields = typeof player === "string" ? { name: player } : player;
    const stored = { v: 2, id: playerId(index), first: index === 0, picture: index, aids: {}, ...fields };
    return /** @type {const} */ ([`simon:player:${stored.id}`, stored]);
  });
  return Object.fromEntries(entries);
}

/**
 * Adds an unnamed first player if `entries` have a game of theirs, since the app stores no game without its player.
 * @param {Entries} entries
 */
function withFirstPlayer(entries) {
  const hasPlayed = Object.values(entries).some(
    (value) => typeof value === "object" && "player" in value && value.player === playerId(0),
  );
  return hasPlayed ? { ...storedPlayers(""), ...entries } : entries;
}

export class Storage {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Writes these before each load, until the result is disposed of.
   * @param {Entries} entries
   */
  async stockOnLoad(entries) {
    if (Object.keys(entries).length === 0) return undefined;
    return this.page.addInitScript(
      (json) => {
        for (const [key, value] of Object.entries(JSON.parse(json))) {
          localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
        }
      },
      JSON.stringify(withFirstPlayer(entries)),
    );
  }

  /** @returns {Promise<Record<string, string>>} */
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
