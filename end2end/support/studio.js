// Renders everything that the page books on Web Audio offline, on the fake clock's time.

const RATE = 8_000;
const SECONDS = 60;

/** Call before the page opens. Returns a function that renders, and gives ways to measure the recording. */
export async function recordOffline(page) {
  await page.addInitScript(
    ([rate, seconds]) => {
      window.AudioContext = class extends OfflineAudioContext {
        constructor() {
          super(1, rate * seconds, rate);
          window.studio = { context: this, began: performance.now() };
        }
        get state() {
          return "running";
        }
        get currentTime() {
          return (performance.now() - window.studio.began) / 1000;
        }
      };
    },
    [RATE, SECONDS],
  );
  return async () => {
    const { began, samples } = await page.evaluate(async () => {
      const { context, began } = window.studio;
      return { began, samples: (await context.startRendering()).getChannelData(0) };
    });
    /** `from` and `to` are in milliseconds on the page's clock. */
    const between = (from, to) => samples.slice(((from - began) * RATE) / 1000, ((to - began) * RATE) / 1000);
    return {
      peak: (from, to) => between(from, to).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      /** The strongest frequency from 100 to 2,400 Hz, to within 2 Hz. */
      pitch(from, to) {
        const part = between(from, to);
        const strength = (hertz) => {
          const sum = (wave) =>
            part.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / RATE), 0);
          return Math.hypot(sum(Math.sin), sum(Math.cos));
        };
        const candidates = Array.from({ length: 1_150 }, (_, step) => 100 + 2 * step).map((hertz) => [
          strength(hertz),
          hertz,
        ]);
        return candidates.sort((a, b) => b[0] - a[0])[0][1];
      },
    };
  };
}
