// The whole cost of a press, saving included: far into a game, and with a long history.

import { visit, watchRound } from "../tools/drive/player.js";
import { median, ms } from "./figures.js";
import { read } from "./lab.js";
import { pressWhenDark, recordPresses } from "./press-probe.js";
import { pausedClassic, storeGames } from "./stored.js";

const DEEP_ROUND = 300;
const EARLY_ROUNDS = [1, 2, 3, 4, 5];
const PRESSES = 15;

/** @type {import("./lab.js").Measure} */
export async function measureDeep(lab) {
  const usual = await timePresses(lab, async () => {}, "start", EARLY_ROUNDS);
  const crowded = await timePresses(
    lab,
    (page) => page.evaluate(storeGames, { count: 10_000, best: 60 }),
    "start",
    EARLY_ROUNDS,
  );
  const deep = await timePresses(
    lab,
    (page) =>
      page.evaluate(([key, value]) => localStorage.setItem(key, value), pausedClassic(DEEP_ROUND - 1)),
    "resume",
    [DEEP_ROUND],
  );
  return Object.entries({ "with 10,000 games stored": crowded, [`in round ${DEEP_ROUND}`]: deep }).map(
    ([where, cost]) => ({
      measure: `A press ${where}`,
      result: `median ${ms(cost)}, against ${ms(usual)} in rounds 1 to 5 on an empty device`,
      target: "at most 2×",
      met: cost <= 2 * usual,
    }),
  );
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {(page: import("./lab.js").Page) => Promise<void>} store Fills storage.
 * @param {string} button Begins the game.
 * @param {number[]} rounds
 */
async function timePresses(lab, store, button, rounds) {
  const page = await lab.newPage();
  await page.addInitScript(recordPresses);
  await visit(page, lab.site);
  await store(page);
  await page.reload();
  await page.locator("html[data-ready]").getByTestId(button).click();
  for (const length of rounds) {
    for (const { pad } of (await watchRound(page, length)).slice(0, PRESSES)) await pressWhenDark(page, pad);
  }
  /** @type {import("./press-probe.js").Press[]} */
  const presses = await read(page, "presses");
  await lab.clear();
  return median(presses.map(({ at, doneAt }) => doneAt - at));
}
