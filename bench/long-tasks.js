// The longest tasks in play and a celebration, on a processor four times slower.

import { ms } from "./figures.js";
import { aimFinger } from "./finger.js";
import { PLAYING_PHONE, read, slowProcessor } from "./lab.js";

// This game passes the level at 8, and its loss is then a new best. A first game is not celebrated, so a
// short one comes before it.
const GAME = "#mode=leap&add=3&timer=1";
/** Of 1, 4, 7 and 10 signals. */
const ROUNDS = 4;
const CELEBRATION_MS = 4000;
const REST_MS = 150;

/** @type {import("./lab.js").Measure} */
export async function measureLongTasks(lab) {
  const simon = await lab.newSimon(PLAYING_PHONE);
  const { page, player } = simon;
  await simon.begin(lab.site + GAME);
  const finger = await aimFinger(page);
  const tap = (/** @type {string} */ pad) => finger(pad, REST_MS);
  await player.loseAfter(0, tap);
  await simon.get("start").tap();
  await simon.until("countdown");
  await slowProcessor(page);
  await page.evaluate(recordLongTasks);

  await player.play(ROUNDS, tap);
  await player.slip(tap);
  await page.waitForFunction(() => document.querySelector(".celebrating"), null, { polling: 500 });
  await page.waitForTimeout(CELEBRATION_MS);

  /** @type {{ duration: number, phase: string }[]} */
  const tasks = await read(page, "longTasks");
  return [
    {
      measure: "Long tasks in play and a celebration, four times slower",
      result: tasks.map(({ duration, phase }) => `${ms(duration)} (${phase})`).join(", ") || "none",
      target: "none over 50 ms",
      met: tasks.length === 0,
    },
  ];
}

/** Runs in the page, and fills `window.longTasks`. Browsers report only tasks of 50 ms or more. */
export function recordLongTasks() {
  /** @type {{ duration: number, phase?: string | null }[]} */
  const longTasks = [];
  Object.assign(window, { longTasks });
  new PerformanceObserver((list) => {
    const phase = document.querySelector("[data-phase]")?.getAttribute("data-phase");
    longTasks.push(...list.getEntries().map(({ duration }) => ({ duration, phase })));
  }).observe({ type: "longtask" });
}
