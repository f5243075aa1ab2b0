// What the page does when nothing is happening.

import { phase, visit } from "../tools/drive/player.js";

const SETTLE_MS = 2000;
const WATCH_MS = 5000;

/** @type {import("./lab.js").Measure} */
export async function measureIdle(lab) {
  const page = await lab.newPage();
  await page.addInitScript(countCallbacks);
  await visit(page, lab.site);
  const idle = await watch(page, "Idle");

  await page.getByTestId("start").click();
  await phase(page, "listening");
  if ((await page.evaluate(takeActivity)).fired === 0)
    throw new Error("The probe missed the game's own timers");
  await page.getByTestId("pause").click();
  await phase(page, "paused");
  return [idle, await watch(page, "Paused")];
}

/**
 * @param {import("./lab.js").Page} page
 * @param {string} state
 */
async function watch(page, state) {
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(takeActivity);
  await page.waitForTimeout(WATCH_MS);
  const { fired, pending, animations } = await page.evaluate(takeActivity);
  return {
    measure: `${state} for ${WATCH_MS / 1000} s`,
    result: `${fired} timers or frames fired, ${pending} pending, ${animations} animations running`,
    target: "none",
    met: fired + pending + animations === 0,
  };
}

/** Runs in the page, and counts its timers and frames in `window.callbacks`. */
function countCallbacks() {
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

/** Runs in the page. `fired` counts since the last call. */
function takeActivity() {
  const callbacks = Reflect.get(window, "callbacks");
  const { fired, timers, frames } = callbacks;
  callbacks.fired = 0;
  const animations = document.getAnimations().filter(({ playState }) => playState === "running").length;
  return { fired, pending: timers.size + frames.size, animations };
}
