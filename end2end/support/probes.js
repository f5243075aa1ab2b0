// What runs inside every page: an ear on the audio graph, and a count of timers.
// Each function is sent to the page as text, so none may use anything else from this file.

import { stopClock } from "../../tools/drive/driver.js";

/** The ear needs the real timers, and the count needs the fake ones, so the clock goes in between. */
export async function installProbes(context, now) {
  await context.addInitScript(listen);
  if (now) await stopClock(context, now);
  await context.addInitScript(countCallbacks);
}

/** Keeps `window.callbacks`: how many timers and frames have fired, and those that are pending. */
function countCallbacks() {
  const callbacks = { fired: 0, timers: new Set(), frames: new Set() };
  window.callbacks = callbacks;
  const kinds = [
    { set: "setTimeout", clear: "clearTimeout", pending: callbacks.timers },
    { set: "setInterval", clear: "clearInterval", pending: callbacks.timers },
    { set: "requestAnimationFrame", clear: "cancelAnimationFrame", pending: callbacks.frames },
  ];
  for (const { set, clear, pending } of kinds) {
    const [schedule, cancel] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const counted = (...values) => {
        callbacks.fired++;
        if (set !== "setInterval") pending.delete(id);
        callback(...values);
      };
      const id = schedule(counted, ...rest);
      pending.add(id);
      return id;
    };
    window[clear] = (id) => {
      pending.delete(id);
      cancel(id);
    };
  }
}

/** Keeps `window.ear`: every tone that was started, and a way to record what reaches the speaker. */
function listen() {
  if (!window.AudioNode) return;
  const realTimeout = setTimeout.bind(window);
  const tones = new Map();
  const ear = { tones: () => [...tones.values()] };
  window.ear = ear;

  const before = (type, method, observe) => {
    const original = type.prototype[method];
    type.prototype[method] = function (...parameters) {
      observe(this, ...parameters);
      return original.apply(this, parameters);
    };
  };
  const pageTime = (node, when = 0) =>
    performance.now() + Math.max(0, when - node.context.currentTime) * 1000;
  before(OscillatorNode, "start", (node, when) => {
    tones.set(node, { hertz: Number(node.frequency.value.toFixed(3)), at: pageTime(node, when), open: true });
  });
  // The first stop is the planned one. A later one cuts the tone short, or tidies it away.
  before(OscillatorNode, "stop", (node, when) => {
    const tone = tones.get(node);
    if (tone.open) Object.assign(tone, { open: false, until: pageTime(node, when) });
  });
  before(AudioNode, "connect", (node, target) => {
    if (!(target instanceof AudioDestinationNode)) return;
    ear.context = node.context;
    ear.state = node.context.state;
    node.context.addEventListener("statechange", () => Object.assign(ear, { state: node.context.state }));
    ear.analyser = new AnalyserNode(node.context, { fftSize: 8192, smoothingTimeConstant: 0 });
    node.connect(ear.analyser);
  });

  /** Resolves once the analyser holds nothing from before this call, or from the fade just after it. */
  ear.record = async () => {
    const { context, analyser } = ear;
    const until = context.currentTime + 0.05 + analyser.fftSize / context.sampleRate;
    while (context.currentTime < until) await new Promise((tick) => realTimeout(tick, 10));
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return { samples: [...samples], rate: context.sampleRate };
  };
}
