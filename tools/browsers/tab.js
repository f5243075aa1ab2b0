// The game's page in a browser that is driven over WebDriver. It has the same eyes and player as the tests.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, until, WebElementCondition } from "selenium-webdriver";
import { readNumber } from "../drive/driver.js";
import { Player } from "../drive/player.js";
import { Eyes, watchPads } from "../drive/watch-pads.js";
import { PROJECT } from "../site.js";

export const SCREENSHOTS = join(PROJECT, "target/browsers");

export class Tab {
  /**
   * @param {import("selenium-webdriver").WebDriver} driver
   * @param {string} engine Begins the name of each screenshot.
   */
  constructor(driver, engine) {
    this.driver = driver;
    this.engine = engine;
    /** @type {import("../drive/driver.js").ScriptedPage} */
    this.page = { evaluate: (script, argument) => driver.executeScript(script, argument ?? null) };
    this.eyes = new Eyes(this.page);
    this.player = new Player(this);
  }

  /**
   * Loads the page afresh, even if only the fragment differs.
   * @param {string} url
   */
  async open(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.find("html[data-ready]");
    await this.page.evaluate(watchPads);
  }

  /**
   * Waits for an element.
   * @param {string} selector
   */
  find(selector) {
    const look = () => this.driver.findElements(By.css(selector)).catch(ignoreLostAnswer);
    const appears = new WebElementCondition(`for ${selector}`, async () => (await look())[0]);
    return this.driver.wait(appears, 20_000, `${selector} never appeared`, 25);
  }

  /** @param {string} testId */
  get(testId) {
    return this.find(`[data-testid=${testId}]`);
  }

  /** @param {string} testId */
  number(testId) {
    return this.page.evaluate(readNumber, testId);
  }

  /**
   * @param {string} testId
   * @param {string} text
   */
  async waitForText(testId, text) {
    const says = until.elementTextContains(await this.get(testId), text);
    await this.driver.wait(says, 20_000, `${testId} never said "${text}"`);
  }

  /** @param {string} testId The button that opens it. */
  async openDialog(testId) {
    await this.get(testId).click();
    await this.find("dialog[open] .dialog-body > *");
    await this.settle();
  }

  async closeDialog() {
    await this.get("close").click();
    await this.find("dialog:not([open])");
  }

  /**
   * Completes rounds of a game that has been started, and slips in the next.
   * @param {number} rounds
   */
  async loseAfter(rounds) {
    await this.player.play(rounds, (pad) => this.press(pad));
    await this.player.slip(async (pad) => {
      await this.screenshot(`round-${rounds + 1}`);
      await this.press(pad);
    });
    await this.find("[data-testid=result][data-outcome=lost]");
    await this.settle();
  }

  /**
   * By position: only a pad's lens takes pointer events, so WebKit's driver calls the button unreachable.
   * @param {string} pad
   */
  async press(pad) {
    const { x, y, width, height } = /** @type {DOMRect} */ (
      await this.driver.executeScript(
        `return document.querySelector("[data-pad=${pad}]").getBoundingClientRect().toJSON()`,
      )
    );
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 };
    await this.driver.actions().move(middle).press().release().perform();
  }

  /** @param {string} phase */
  async until(phase) {
    // On a busy machine a signal can be so late that the game pauses itself.
    const board = this.find(`[data-testid=board]:is([data-phase=${phase}], [data-phase=paused])`);
    if ((await board.getAttribute("data-phase")) !== "paused") return;
    console.log(`${this.engine}: the game paused itself, and is resumed`);
    await this.get("resume").click();
    await this.find(`[data-testid=board][data-phase=${phase}]`);
  }

  /** Waits for the animations that have an end. */
  settle() {
    return this.driver.executeScript(`
      const ending = document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime < Infinity);
      return Promise.allSettled(ending.map((it) => it.finished)).then(() => {});`);
  }

  /** @param {string} moment */
  async screenshot(moment) {
    // Firefox leaves text blank while its font loads, and WebKit's picture can be a frame behind.
    await this.driver.executeScript(`
      const frame = () => new Promise(requestAnimationFrame);
      const images = [...document.images].map((image) => image.decode());
      return Promise.all([document.fonts.ready, ...images]).then(frame).then(frame);`);
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(
      join(SCREENSHOTS, `${this.engine}-${moment}.png`),
      await this.driver.takeScreenshot(),
      "base64",
    );
  }
}

/**
 * WebKit's driver fails a search if the page's process gives it no answer that it can read. Nothing has been
 * found then, and the search can be made again. If the page has crashed, that next search says so.
 * @param {Error} error
 */
function ignoreLostAnswer(error) {
  if (!error.message.includes("Could not parse element info")) throw error;
  console.log("The driver lost the answer to a search, which is made again");
  return [];
}
