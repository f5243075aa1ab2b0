// Summarises samples and writes them down.

/**
 * The nearest-rank percentile. Throws on a missing sample, which would otherwise pass for a good one.
 * @param {number[]} samples
 * @param {number} percent
 */
export function percentile(samples, percent) {
  if (samples.length === 0 || !samples.every(Number.isFinite)) throw new Error(`Bad samples: [${samples}]`);
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** @param {number[]} samples */
export function median(samples) {
  return percentile(samples, 50);
}

/** @param {number[]} samples */
export function worst(samples) {
  return percentile(samples.map(Math.abs), 100);
}

/** @param {number} milliseconds */
export function ms(milliseconds) {
  return `${milliseconds.toFixed(Math.abs(milliseconds) < 100 ? 1 : 0)} ms`;
}

/**
 * Two medians, and how many times the second the first is.
 * @param {number[]} samples
 * @param {number[]} baseline
 */
export function compare(samples, baseline) {
  const time = median(samples);
  const base = median(baseline);
  return {
    time,
    ratio: time / base,
    result: `${ms(time)} against ${ms(base)}: ${(time / base).toFixed(1)}×`,
  };
}

/**
 * How long each press took to be painted. Event Timing leaves out a press that was quick, but also one whose frame it
 * lost track of. So a press with no report takes the time that the page itself measured.
 * @param {{ at: number, rendered: number }[]} presses When each came, and when its frame had been rendered.
 * @param {{ startTime: number, duration: number }[]} reports
 */
export function timesToPaint(presses, reports) {
  return presses.map(({ at, rendered }) => {
    const report = reports.find(({ startTime }) => Math.abs(startTime - at) < 1);
    return report?.duration ?? rendered - at;
  });
}

/**
 * How late each time is on an even beat. Nothing comes early, so the earliest sets the beat.
 * @param {number[]} times
 * @param {number} interval
 */
export function lateness(times, interval) {
  const offsets = times.map((time, i) => time - i * interval);
  return offsets.map((offset) => offset - Math.min(...offsets));
}
