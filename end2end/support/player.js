// A player, who knows a sequence only from having watched it.

import { anotherPad } from "../../tools/drive/watch-pads.js";

export const PADS = ["green", "red", "yellow", "blue"];
export const KEYS = { green: "q", red: "w", yellow: "a", blue: "s" };

export class Player {
  constructor(simon) {
    this.simon = simon;
  }

  /** Presses as a screen reader or a switch does, with bare clicks, which takes one round trip for all. */
  press(...pads) {
    return this.simon.page.evaluate((pads) => {
      for (const pad of pads) document.querySelector(`button[data-pad=${pad}]`).click();
    }, pads);
  }

  /** Waits for the player's turn, and returns the pads that were shown. */
  async watch() {
    await this.simon.until("listening");
    return (await this.simon.eyes.playback()).map(({ pad }) => pad);
  }

  /** Completes rounds, with `press` for each pad if it is given. Returns the last sequence. */
  async play(rounds = 1, press = undefined) {
    let sequence;
    for (let round = 0; round < rounds; round++) {
      sequence = await this.watch();
      if (press) for (const pad of sequence) await press(pad);
      else await this.press(...sequence);
    }
    return sequence;
  }

  /** Gets the first press of a round wrong. Returns the sequence. */
  async slip() {
    const sequence = await this.watch();
    await this.press(anotherPad(sequence[0]));
    return sequence;
  }

  /** Completes rounds, slips in the next, and waits for the result. */
  async loseAfter(rounds) {
    await this.play(rounds);
    const sequence = await this.slip();
    await this.simon.until("over");
    return sequence;
  }
}

/**
 * Ways to bring a game that has just been started to each of its phases, with the `data-phase` there.
 * They suit any mode that opens with one signal of 400 ms.
 */
export const PHASES = {
  "the countdown": ["countdown", (simon) => simon.wait(1_500)],
  "a signal": ["showing", (simon) => simon.wait(3_200)],
  "the player's turn": ["listening", (simon) => simon.wait(4_500)],
  "a held press": ["between", async (simon) => simon.keyboard.down(KEYS[(await simon.player.watch())[0]])],
  "the gap between rounds": ["between", (simon) => simon.player.play().then(() => simon.wait(800))],
  "the razz": ["between", (simon) => simon.player.slip().then(() => simon.wait(100))],
  "a pause": ["paused", (simon) => simon.wait(3_200).then(() => simon.keyboard.press("p"))],
};
