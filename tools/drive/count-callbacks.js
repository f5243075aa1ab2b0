// Counts a page's timers and frames, from inside the page.

/** Runs in the page, so it may use nothing outside itself. Counts into `window.callbacks`. */
export function countCallbacks() {
  const callbacks = { fired: 0, timers: new Set(), frames: new Set() };
  Object.assign(window, { callbacks });
  const kinds = [
    { set: "setTimeout", clear: "clearTimeout", pending: callbacks.timers },
    { set: "setInterval", clear: "clearInterval", pending: callbacks.timers },
    { set: "requestAnimationFrame", clear: "cancelAnimationFrame", pending: callbacks.frames },
  ];
  for (const { set, clear, pending } of kinds) {
    const [schedule, cancel] = [Reflect.get(window, set), Reflect.get(window, clear)];
    Reflect.set(window, set, (/** @type {Function} */ callback, /** @type {unknown[]} */ ...rest) => {
      const counted = (/** @type {unknown[]} */ ...values) => {
        callbacks.fired++;
        if (set !== "setInterval") pending.delete(id);
        callback(...values);
      };
      const id = schedule(counted, ...rest);
      pending.add(id);
      return id;
    });
    Reflect.set(window, clear, (/** @type {number} */ id) => {
      pending.delete(id);
      cancel(id);
    });
  }
}
