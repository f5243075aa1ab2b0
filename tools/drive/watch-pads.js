// Watches the board from inside the page, as a player's eyes would.

/** @typedef {{ at: number, phase?: string, lit: string[] }} Sight The board from `at`, in page milliseconds. */
/** @typedef {{ pad: string, at: number, length?: number }} Flash A pad that is still lit has no length. */

/** Runs in the page, so it may use nothing else from this file. Keeps each change in `window.seen`. */
export function watchPads() {
  /** @type {Sight[]} */
  const seen = [];
  Object.assign(window, { seen });
  new MutationObserver(() => {
    const at = performance.now();
    const phase = document.querySelector("[data-testid=board]")?.getAttribute("data-phase") ?? undefined;
    const pads = [...document.querySelectorAll("[data-lit=true]")];
    const lit = pads.map((pad) => pad.getAttribute("data-pad") ?? "");
    // A state that lasted no time was never on the screen.
    if (seen.at(-1)?.at === at) seen.pop();
    const last = seen.at(-1);
    if (last?.phase !== phase || `${last?.lit}` !== `${lit}`) seen.push({ at, phase, lit });
  }).observe(document, { subtree: true, attributeFilter: ["data-lit", "data-phase", "data-ready"] });
}

/** Reads what `watchPads` has seen. */
export class Eyes {
  /** @param {import("./driver.js").ScriptedPage} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * The pads that are lit now.
   * @returns {Promise<string[]>}
   */
  lit() {
    return this.page.evaluate(() => Reflect.get(window, "seen").at(-1).lit);
  }

  /**
   * Each change to the board since the page time `from`, timed from then.
   * @param {number} from
   */
  async trace(from) {
    const sights = await this.page.evaluate((from) => {
      /** @type {Sight[]} */
      const seen = Reflect.get(window, "seen");
      return seen.filter(({ at }) => at >= from);
    }, from);
    return sights.map((sight) => ({ ...sight, at: sight.at - from }));
  }

  /**
   * The flashes since the page time `from`, timed from then.
   * @param {number} from
   */
  async flashes(from) {
    return flashesIn(await this.trace(from));
  }

  /** The flashes of the latest playback, in page time. */
  async playback() {
    const sights = await this.page.evaluate(() => {
      /** @type {Sight[]} */
      const seen = Reflect.get(window, "seen");
      const last = seen.findLastIndex(({ phase }) => phase === "showing");
      const before = seen.findLastIndex(({ phase }, index) => index < last && phase !== "showing");
      return seen.slice(before + 1, last + 2);
    });
    return flashesIn(sights).filter(({ at }) => at < sights[sights.length - 1].at);
  }
}

/**
 * @param {Sight[]} sights
 * @returns {Flash[]}
 */
function flashesIn(sights) {
  return sights.flatMap(({ at, lit }, index) =>
    lit
      .filter((pad) => !sights[index - 1]?.lit.includes(pad))
      .map((pad) => {
        const dark = sights.slice(index).find((later) => !later.lit.includes(pad));
        return { pad, at, length: dark && dark.at - at };
      }),
  );
}

/** @param {string} pad */
export function anotherPad(pad) {
  return pad === "green" ? "red" : "green";
}
