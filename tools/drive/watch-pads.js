// Watches the pads from inside the page, as a player's eyes would.

/** @typedef {{ pad: string, at: number }} Onset A pad coming on, in page time. */

/** Runs in the page, so it may use nothing else from this file. Collects into `window.onsets`. */
export function watchPads() {
  /** @type {Onset[]} */
  const onsets = [];
  Object.assign(window, { onsets });
  new MutationObserver((changes) => {
    const at = performance.now();
    for (const { target, oldValue } of changes) {
      const { pad, lit } = /** @type {HTMLElement} */ (target).dataset;
      if (pad && lit === "true" && oldValue !== "true") onsets.push({ pad, at });
    }
  }).observe(document, { subtree: true, attributeFilter: ["data-lit"], attributeOldValue: true });
}

/**
 * Runs in the page. Returns the latest onsets and forgets them all.
 * @param {number} count
 * @returns {Onset[]}
 */
export function takeOnsets(count) {
  return Reflect.get(window, "onsets").splice(0).slice(-count);
}

/** @param {string} pad */
export function anotherPad(pad) {
  return pad === "green" ? "red" : "green";
}
