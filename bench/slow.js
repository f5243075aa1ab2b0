// Play and a celebration on a processor four times slower: signal onsets, and long tasks.

import { phase, playRound, press, visit, watchRound } from "../tools/drive/player.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { lateness, ms, percentile, worst } from "./figures.js";
import { read } from "./lab.js";

// Leap at its fastest growth passes the milestones at 8 and 14, and the loss is then a new best.
const INTERVAL_MS = 750;
const COMPLETED = [1, 4, 7, 10, 13, 16];
const MISSED = 19;
const CELEBRATION_MS = 4000;

/** @type {import("./lab.js").Measure} */
export async function measureSlow(lab) {
  const page = await lab.newPage();
  await visit(page, `${lab.site}#mode=leap&add=3`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.getByTestId("start").click();
  await phase(page, "countdown");
  await page.evaluate(recordLongTasks);

  const rounds = [];
  for (const length of COMPLETED) rounds.push(await playRound(page, length));
  const missed = await watchRound(page, MISSED);
  await press(page, anotherPad(missed[0].pad));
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
  return [
    {
      measure: "Signal onset, processor four times slower",
      result: `p95 ${ms(percentile(late, 95))}, worst ${ms(worst(late))}`,
      target: "p95 at most 8 ms",
      met: percentile(late, 95) <= 8,
    },
    {
      measure: "Long tasks in play and a celebration, four times slower",
      result: tasks.map(({ duration, phase }) => `${ms(duration)} (${phase})`).join(", ") || "none",
      target: "none over 50 ms",
      met: tasks.length === 0,
    },
  ];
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
