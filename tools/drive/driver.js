// Simon's page under Playwright, for the tests, the benchmark and the README's picture.

import { Player, phase } from "./player.js";
import { Storage } from "./storage.js";
import { Eyes, watchPads } from "./watch-pads.js";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * All that the eyes and the player need of a page, so that WebDriver can offer it too.
 * @typedef {{ evaluate<T, A>(script: (argument: A) => T, argument?: A): Promise<Awaited<T>> }} ScriptedPage
 */

const LONGEST_STRIDE_MS = 30_000;
const MOST_STRIDES = 50;

/** Drives the page on the real clock. */
export class Driver {
  /**
   * @template {Driver} Kind
   * @this {new (page: Page) => Kind}
   * @param {Page} page A page that has not loaded yet.
   */
  static async on(page) {
    await page.addInitScript(watchPads);
    return new this(page);
  }

  /** @param {Page} page */
  constructor(page) {
    const scripted = /** @type {ScriptedPage} */ (page);
    this.page = page;
    this.keyboard = page.keyboard;
    this.eyes = new Eyes(scripted);
    this.storage = new Storage(page);
    this.player = new Player({ page: scripted, eyes: this.eyes, until: (name) => this.until(name) });
  }

  /**
   * `stored` and `settings` are put in storage first, as if by an earlier visit.
   * @param {string} [address]
   * @param {{ stored?: import("./storage.js").Entries, settings?: object }} [earlier]
   */
  async open(address = "", { stored = {}, settings } = {}) {
    const entries = { ...stored, ...(settings && { "simon:settings": { v: 2, ...settings } }) };
    const stocking = await this.storage.stockOnLoad(entries);
    await this.page.goto(address);
    await this.ready();
    await stocking?.dispose();
  }

  /**
   * Opens the page and presses START.
   * @param {Parameters<Driver["open"]>} opening
   */
  async begin(...opening) {
    await this.open(...opening);
    await this.click("start");
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Resolves once the WebAssembly is running. */
  async ready() {
    await this.page.waitForFunction(() => document.documentElement?.hasAttribute("data-ready"));
  }

  /** Resolves once the service worker has the whole site and answers for this page. */
  async cached() {
    await this.page.waitForFunction(() => {
      const { controller } = navigator.serviceWorker;
      return (
        controller?.state === "activated" && controller.scriptURL === new URL("sw.js", location.href).href
      );
    });
  }

  /**
   * Follows a link in the page that is already open.
   * @param {string} fragment
   */
  follow(fragment) {
    return this.page.evaluate((fragment) => {
      const before = location.hash;
      location.hash = fragment;
      if (location.hash === before) throw new Error(`The page is at ${fragment} already`);
      return new Promise((done) => addEventListener("hashchange", () => done(undefined), { once: true }));
    }, fragment);
  }

  /** @param {string} testid */
  get(testid) {
    return this.page.getByTestId(testid);
  }

  /** @param {string} colour */
  pad(colour) {
    return this.page.locator(`button[data-pad=${colour}]`);
  }

  /** @param {string} testid */
  click(testid) {
    return this.get(testid).click();
  }

  /** @param {string} testid */
  number(testid) {
    return this.page.evaluate(readNumber, testid);
  }

  phase() {
    return this.page.evaluate(() =>
      document.querySelector("[data-testid=board]")?.getAttribute("data-phase"),
    );
  }

  /** @param {string} name A phase of the board. */
  until(name) {
    return phase(this.page, name);
  }
}

/** Drives the page on Playwright's fake clock, which `stopClock` installs. */
export class FakeClockDriver extends Driver {
  /** @param {number} millis */
  wait(millis) {
    return this.page.clock.runFor(millis);
  }

  /**
   * Moves the clock on until the board is in a phase, and up to a stride beyond its start. A stride is
   * shorter than the time limit on show, so it never steps over the player's turn.
   * @param {string} name
   */
  async until(name) {
    for (let strides = 0; strides < MOST_STRIDES; strides++) {
      const [current, limit] = await this.page.evaluate(() => [
        document.querySelector("[data-testid=board]")?.getAttribute("data-phase"),
        document.querySelector("[data-testid=timer]")?.textContent?.match(/[1-9]\d*/)?.[0],
      ]);
      if (current === name) return;
      await this.wait(limit && name === "listening" ? Number(limit) * 1_000 - 500 : LONGEST_STRIDE_MS);
    }
    throw new Error(`Waited for ${name}, but the board is ${await this.phase()}`);
  }
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string | number} time Where the clock stands until it is moved.
 */
export async function stopClock(context, time) {
  // An installed clock runs until it is paused, and can only be paused at a later time.
  await context.clock.install({ time: new Date(time).getTime() - 600_000 });
  await context.clock.pauseAt(time);
}

/**
 * Runs in the page. The first number in an element's text, as the page contract defines its value.
 * @param {string} testid
 */
export function readNumber(testid) {
  const { textContent } = /** @type {Element} */ (document.querySelector(`[data-testid=${testid}]`));
  return Number(textContent?.match(/\d+(\.\d+)?/)?.[0]);
}
