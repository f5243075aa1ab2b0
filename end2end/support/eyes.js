// What a player has seen the board do.

export class Eyes {
  constructor(page) {
    this.page = page;
  }

  /** The pads that are lit now. */
  lit() {
    return this.page.evaluate(() => window.seen.at(-1).lit);
  }

  /** Each `{ at, phase, lit }` since the page time `from`, timed from then. */
  trace(from) {
    return this.page.evaluate(
      (from) =>
        window.seen.filter(({ at }) => at >= from).map((state) => ({ ...state, at: state.at - from })),
      from,
    );
  }

  /** Each `{ pad, at, length }` for which a pad came on since `from`, timed from then. */
  async flashes(from) {
    return flashesIn(await this.trace(from));
  }

  /** The flashes of the latest playback, in page time. */
  async playback() {
    const states = await this.page.evaluate(() => {
      const last = window.seen.findLastIndex(({ phase }) => phase === "showing");
      const before = window.seen.findLastIndex(({ phase }, index) => index < last && phase !== "showing");
      return window.seen.slice(before + 1, last + 2);
    });
    return flashesIn(states).filter(({ at }) => at < states.at(-1).at);
  }
}

function flashesIn(states) {
  return states.flatMap(({ at, lit }, index) =>
    lit
      .filter((pad) => !states[index - 1]?.lit.includes(pad))
      .map((pad) => {
        const dark = states.slice(index).find((later) => !later.lit.includes(pad));
        return { pad, at, length: dark && dark.at - at };
      }),
  );
}

/** The time from each start to the next. */
export function intervals(events) {
  return events.slice(1).map(({ at }, index) => at - events[index].at);
}
