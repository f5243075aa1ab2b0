// The page object: opening the page, finding its parts and moving its clock. Its members do the rest.

import { ready } from "../../tools/drive/player.js";
import { Dialogs } from "./dialogs.js";
import { Ears } from "./ears.js";
import { Eyes } from "./eyes.js";
import { Player } from "./player.js";
import { Storage } from "./storage.js";

const LONGEST_STRIDE = 30_000;
const MOST_STRIDES = 50;

export class Simon {
  static async on(page) {
    await page.addInitScript(fixChance, page.context().pages().length);
    return new Simon(page);
  }

  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    this.eyes = new Eyes(page);
    this.ears = new Ears(page);
    this.storage = new Storage(page);
    this.player = new Player(this);
    this.dialogs = new Dialogs(this);
  }

  /** `stored` and `settings` are put in storage first, as if by an earlier visit. */
  async open(address = "", { stored = {}, settings } = {}) {
    const entries = { ...stored, ...(settings && { "simon:settings": { v: 1, ...settings } }) };
    const stocking = await this.storage.stockOnLoad(entries);
    await this.page.goto(address);
    await ready(this.page);
    await stocking?.dispose();
  }

  /** Opens the page and presses START. */
  async begin(address, options) {
    await this.open(address, options);
    await this.click("start");
  }

  async reload() {
    await this.page.reload();
    await ready(this.page);
  }

  /** Follows a link in the page that is already open. */
  follow(fragment) {
    return this.page.evaluate((fragment) => {
      const before = location.hash;
      location.hash = fragment;
      if (location.hash === before) throw new Error(`The page is at ${fragment} already`);
      return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
    }, fragment);
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  get(testid) {
    return this.page.getByTestId(testid);
  }

  pad(colour) {
    return this.page.locator(`button[data-pad=${colour}]`);
  }

  click(testid) {
    return this.get(testid).click();
  }

  /** The first number in an element's text, as the page contract defines its value. */
  number(testid) {
    return this.page.evaluate((testid) => {
      const { textContent } = document.querySelector(`[data-testid=${testid}]`);
      return Number(textContent.match(/\d+(\.\d+)?/)?.[0]);
    }, testid);
  }

  phase() {
    return this.page.evaluate(() => document.querySelector("[data-testid=board]").dataset.phase);
  }

  /** The test id, pad or tag of whatever has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const { dataset, localName } = document.activeElement;
      return dataset.testid ?? dataset.pad ?? localName;
    });
  }

  now() {
    return this.page.evaluate(() => performance.now());
  }

  wait(millis) {
    return this.page.clock.runFor(millis);
  }

  /**
   * Moves the clock on until the board is in `phase`, and up to a stride beyond its start. A stride is
   * shorter than the time limit on show, so it never steps over the player's turn.
   */
  async until(phase) {
    for (let strides = 0; strides < MOST_STRIDES; strides++) {
      const [current, limit] = await this.page.evaluate(() => [
        document.querySelector("[data-testid=board]").dataset.phase,
        document.querySelector("[data-testid=timer]").textContent.match(/[1-9]\d*/)?.[0],
      ]);
      if (current === phase) return;
      await this.wait(limit && phase === "listening" ? limit * 1_000 - 500 : LONGEST_STRIDE);
    }
    throw new Error(`Waited for ${phase}, but the board is ${await this.phase()}`);
  }

  /** Waits out the ending, and returns the result's outcome. */
  async outcome() {
    await this.until("over");
    return this.get("result").getAttribute("data-outcome");
  }

  pendingTimers() {
    return this.page.evaluate(() => window.callbacks.timers.size + window.callbacks.frames.size);
  }

  /** Playwright's tabs are always visible, so the page is told otherwise. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }
}

/** Runs in the page. A link's seed sets no best, so games without one are made repeatable this way. */
function fixChance(tab) {
  let state = tab;
  Math.random = () => {
    state = (Math.imul(state ^ Date.now(), 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
