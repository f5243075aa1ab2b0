// What a player has heard. The audio clock is real even when the page's is not.

export const PITCHES = { green: 415, red: 310, yellow: 252, blue: 209 };
export const RAZZ = 42;
/** Ticks and chimes are bells above this pitch, and the game's own tones are below it. */
const LOWEST_BELL = 700;

export class Ears {
  constructor(page) {
    this.page = page;
  }

  /** Sound starts a moment after the first gesture, in real time; a fake clock would outrun it. */
  async ready() {
    await this.page.waitForFunction(() => window.ear.context?.currentTime > 0);
  }

  /** Waits until the audio output is `running` or `suspended`, and the page has heard so. */
  async state(wanted) {
    await this.page.waitForFunction((wanted) => window.ear.state === wanted, wanted);
  }

  /** Each `{ hertz, at, until, open }` started or booked so far. An open tone has not been told when to stop. */
  sounds() {
    return this.page.evaluate(() => window.ear.tones());
  }

  /** The sounds of pads and misses. */
  async tones() {
    return (await this.sounds()).filter(({ hertz }) => hertz < LOWEST_BELL);
  }

  async pitches() {
    return (await this.tones()).map(({ hertz }) => hertz);
  }

  async held() {
    return (await this.tones()).filter(({ open }) => open).map(({ hertz }) => hertz);
  }

  /** The peak of what reaches the speaker over the next fifth of a second, from 0 to 1. */
  level() {
    return this.page.evaluate(async () => Math.max(...(await window.ear.record()).samples.map(Math.abs)));
  }

  /** The fundamental of what reaches the speaker: the shortest shift at which the wave matches itself. */
  measurePitch() {
    return this.page.evaluate(async () => {
      const { samples, rate } = await window.ear.record();
      const half = samples.slice(0, samples.length / 2);
      const mismatch = (shift) => half.reduce((sum, value, i) => sum + (value - samples[i + shift]) ** 2, 0);
      const energy = half.reduce((sum, value) => sum + value ** 2, 0);
      for (let shift = 40; shift < half.length - 1; shift++) {
        const here = mismatch(shift);
        if (here < energy / 10 && here < mismatch(shift + 1)) return rate / shift;
      }
      return 0;
    });
  }
}
