// What the page does when nothing is happening.

import { countCallbacks } from "../tools/drive/count-callbacks.js";
import { phase, visit } from "../tools/drive/player.js";

// The hand that points at START on a first visit has stopped by then.
const SETTLE_MS = 12_000;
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

/** Runs in the page. `fired` counts since the last call. */
function takeActivity() {
  const callbacks = Reflect.get(window, "callbacks");
  const { fired, timers, frames } = callbacks;
  callbacks.fired = 0;
  const animations = document.getAnimations().filter(({ playState }) => playState === "running").length;
  return { fired, pending: timers.size + frames.size, animations };
}
