// Listens to the page's audio graph.

/** @typedef {{ due: number }} Tone Its onset on the audio clock, in milliseconds. */

/**
 * Runs in the page. Collects into `window.tones`, and defines `window.audioLead()`: what to add to
 * a time on the audio clock to get the page time at which it leaves the speaker.
 */
export function listen() {
  /** @type {Tone[]} */
  const tones = [];
  /** @type {AudioContext | undefined} */
  let audio;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when = 0) {
    audio = /** @type {AudioContext} */ (this.context);
    tones.push({ due: Math.max(when, audio.currentTime) * 1000 });
    start.call(this, when);
  };
  const audioLead = () => {
    const { performanceTime = NaN, contextTime = NaN } = audio?.getOutputTimestamp() ?? {};
    return performanceTime - contextTime * 1000;
  };
  Object.assign(window, { tones, audioLead });
}
