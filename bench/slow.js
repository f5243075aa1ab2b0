// Play and a celebration on a processor four times slower: signal onsets, and long tasks.

import { phase, visit, watchRound } from "../tools/drive/player.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { lateness, ms, percentile, worst } from "./figures.js";
import { read } from "./lab.js";

// Leap at its fastest growth passes the milestones at 8 and 14, and the loss is then a new best.
const INTERVAL_MS = 750;
const COMPLETED = [1, 4, 7, 10, 13, 16];
const MISSED = 19;
const CELEBRATION_MS = 4000;
const HOLD_MS = 80;
const PAUSE_MS = 150;

/** @type {import("./lab.js").Measure} */
export async function measureSlow(lab) {
  const page = await lab.newPage();
  await visit(page, `${lab.site}#mode=leap&add=3`);
  const press = await aimMouse(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.getByTestId("start").click();
  await phase(page, "countdown");
  await page.evaluate(recordLongTasks);

  const rounds = [];
  for (const length of COMPLETED) {
    const signals = await watchRound(page, length);
    rounds.push(signals);
    for (const { pad } of signals) await press(pad);
    await phase(page, "between");
  }
  const missed = await watchRound(page, MISSED);
  await press(anotherPad(missed[0].pad));
  await page.locator(".celebrating").waitFor();
  await page.waitForTimeout(CELEBRATION_MS);

  const late = [...rounds, missed].flatMap((signals) =>
    lateness(
      signals.map(({ at }) => at),
      INTERVAL_MS,
    ),
  );
  /** @type {{ duration: number, phase: string }[]} */
  const tasks = await read(page, "longTasks");
  tasks.sort((a, b) => b.duration - a.duration);
  const longest = tasks.slice(0, 3).map(({ duration, phase }) => `${ms(duration)} (${phase})`);
  return [
    {
      measure: "Signal onset, processor four times slower",
      result: `p95 ${ms(percentile(late, 95))}, worst ${ms(worst(late))}`,
      target: "p95 at most 8 ms",
      met: percentile(late, 95) <= 8,
    },
    {
      measure: "Long tasks in play and a celebration, four times slower",
      result: `${tasks.length}${longest.length ? `; the longest ${longest.join(", ")}` : ""}`,
      target: "none over 50 ms",
      met: tasks.length === 0,
    },
  ];
}

/**
 * Returns a way to press a pad with the mouse alone. A locator's click runs checks in the page, which would be timed.
 * @param {import("./lab.js").Page} page
 */
async function aimMouse(page) {
  const middles = await page.locator("button[data-pad]").evaluateAll((pads) =>
    pads.map((pad) => {
      const { x, y, width, height } = pad.getBoundingClientRect();
      return [pad.dataset.pad, { x: x + width / 2, y: y + height / 2 }];
    }),
  );
  const places = Object.fromEntries(middles);
  return async (/** @type {string} */ pad) => {
    await page.waitForTimeout(PAUSE_MS);
    await page.mouse.click(places[pad].x, places[pad].y, { delay: HOLD_MS });
  };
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
