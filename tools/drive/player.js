// A player, who knows a sequence only from having watched it.

import { anotherPad } from "./watch-pads.js";

/** @typedef {import("./driver.js").ScriptedPage} ScriptedPage */
/** @typedef {(pad: string) => Promise<unknown>} Press A way to press a pad: with a key, a finger or a mouse. */

export class Player {
  /**
   * @param {object} simon The page, under Playwright or WebDriver.
   * @param {ScriptedPage} simon.page
   * @param {import("./watch-pads.js").Eyes} simon.eyes
   * @param {(phase: string) => Promise<void>} simon.until
   */
  constructor(simon) {
    this.simon = simon;
  }

  /**
   * Presses as a screen reader or a switch does, with bare clicks, which takes one round trip for all.
   * @param {...string} pads
   */
  press(...pads) {
    return this.simon.page.evaluate((pads) => {
      for (const pad of pads) {
        const button = /** @type {HTMLElement} */ (document.querySelector(`button[data-pad=${pad}]`));
        button.click();
      }
    }, pads);
  }

  /** Waits for the player's turn, and returns the pads that were shown. */
  async watch() {
    await this.simon.until("listening");
    return (await this.simon.eyes.playback()).map(({ pad }) => pad);
  }

  /**
   * Completes rounds. Returns the last sequence.
   * @param {number} [rounds]
   * @param {Press} [press]
   */
  async play(rounds = 1, press = undefined) {
    /** @type {string[]} */
    let sequence = [];
    for (let round = 0; round < rounds; round++) {
      sequence = await this.watch();
      if (press) for (const pad of sequence) await press(pad);
      else await this.press(...sequence);
    }
    return sequence;
  }

  /**
   * Gets the first press of a round wrong. Returns the sequence.
   * @param {Press} [press]
   */
  async slip(press = (pad) => this.press(pad)) {
    const sequence = await this.watch();
    await press(anotherPad(sequence[0]));
    return sequence;
  }

  /**
   * Completes rounds, slips in the next, and waits for the result.
   * @param {number} rounds
   * @param {Press} [press]
   */
  async loseAfter(rounds, press = undefined) {
    await this.play(rounds, press);
    const sequence = await this.slip(press);
    await this.simon.until("over");
    return sequence;
  }
}

/**
 * Waits on the real clock for a phase of the board. It looks on each frame, because a locator's own wait
 * backs off to half a second and would miss a short phase.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export async function phase(page, name) {
  const selector = `[data-testid=board][data-phase=${name}]`;
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, {
    timeout: 60_000,
  });
}
