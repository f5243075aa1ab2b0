// The longest tasks in play and a celebration, on a processor four times slower.

import { phase, visit, watchRound } from "../tools/drive/player.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { ms } from "./figures.js";
import { aimFinger } from "./finger.js";
import { PLAYING_PHONE, read, slowProcessor } from "./lab.js";

// This game passes the milestone at 8, and its loss is then a new best. A first game is not celebrated, so a
// short one comes before it.
const GAME = "#mode=leap&add=3&timer=1";
const COMPLETED = [1, 4, 7, 10];
const MISSED = 13;
const CELEBRATION_MS = 4000;
const REST_MS = 150;

/** @type {import("./lab.js").Measure} */
export async function measureLongTasks(lab) {
  const page = await lab.newPage(PLAYING_PHONE);
  await visit(page, lab.site + GAME);
  const tap = await aimFinger(page);
  await page.getByTestId("start").tap();
  await slip(page, tap, 1);
  await phase(page, "over");
  await page.getByTestId("start").tap();
  await phase(page, "countdown");
  await slowProcessor(page);
  await page.evaluate(recordLongTasks);

  for (const length of COMPLETED) {
    for (const { pad } of await watchRound(page, length)) await tap(pad, REST_MS);
    await phase(page, "showing");
  }
  await slip(page, tap, MISSED);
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

/**
 * Gets the first press of a round wrong.
 * @param {import("./lab.js").Page} page
 * @param {Awaited<ReturnType<typeof aimFinger>>} tap
 * @param {number} length
 */
async function slip(page, tap, length) {
  const [first] = await watchRound(page, length);
  await tap(anotherPad(first.pad), REST_MS);
}

/** Runs in the page, and fills `window.longTasks`. */
function recordLongTasks() {
  /** @type {{ duration: number, phase?: string | null }[]} */
  const longTasks = [];
  Object.assign(window, { longTasks });
  new PerformanceObserver((list) => {
    const phase = document.querySelector("[data-phase]")?.getAttribute("data-phase");
    longTasks.push(...list.getEntries().map(({ duration }) => ({ duration, phase })));
  }).observe({ type: "longtask" });
}
