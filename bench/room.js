// Imports and games on full storage, and what an import costs a second tab, at full processor speed.

import { phase, playRound, press, ready, visit, watchRound } from "../tools/drive/player.js";
import { median, ms } from "./figures.js";
import { read } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const RUNS = 3;
const REPLAY = "1.classic.42.3700y100u2400g2500z";

/** @type {import("./lab.js").Measure} */
export async function measureRoom(lab) {
  const [one, forty] = [await onFullStorage(lab, 1), await onFullStorage(lab, 40)];
  const [few, many] = [await timeSecondTab(lab, 1000), await timeSecondTab(lab, 10_000)];
  const task = Math.max(one.longestTask, forty.longestTask);
  return [
    {
      measure: "Import into full storage, 40 players against 1",
      result: `${ms(forty.importing)} against ${ms(one.importing)}: ${(forty.importing / one.importing).toFixed(1)}×`,
      target: "at most 2×",
      met: forty.importing <= 2 * one.importing,
    },
    {
      measure: "A second tab's work, importing 10,000 games against 1,000",
      result: `${ms(many)} against ${ms(few)}: ${(many / few).toFixed(1)}×`,
      target: "at most 10×",
      met: many <= 10 * few,
    },
    {
      measure: "Longest task in a game on full storage",
      result: task > 0 ? ms(task) : "under 50 ms",
      target: "at most 100 ms",
      met: task <= 100,
    },
  ];
}

/**
 * An export in which `playerCount` players take turns, one game an hour, with ids that begin at `firstHour`.
 * @param {{ gameCount: number, playerCount: number, firstHour: number }} size
 */
function exportOf({ gameCount, playerCount, firstHour }) {
  const players = Array.from({ length: playerCount }, (_, index) => {
    const uid = `${index + 1}`.padStart(14, "0");
    return { v: 1, uid, first: index === 0, name: `Pupil ${index + 1}`, picture: index, aids: {} };
  });
  const games = Array.from({ length: gameCount }, (_, index) => {
    const at = Date.UTC(2024, 0) + (firstHour + index) * 3_600_000;
    const { first, uid } = players[index % playerCount];
    const day = new Date(at).toISOString().slice(0, 10);
    const result = { score: 1, longest: 1, outcome: "lost", ranked: 1, player: first ? undefined : uid };
    const id = `${at.toString(36).padStart(9, "0")}00000`;
    return { id, summary: { v: 1, mode: "classic", at, day, ...result }, replay: REPLAY };
  });
  return JSON.stringify({ app: "simon", v: 1, settings: { v: 1 }, players, games, unfinished: [] });
}

/**
 * With 10,000 games stored and no room left: how long an import of 200 more takes, and a game's longest task.
 * @param {Lab} lab
 * @param {number} playerCount
 */
async function onFullStorage(lab, playerCount) {
  const page = await lab.newPage();
  await visit(page, `${lab.site}#mode=classic`);
  await page.getByTestId("open-settings").click();
  await timeImport(page, exportOf({ gameCount: 10_000, playerCount, firstHour: 0 }), /Added 10,000 games/);
  await page.evaluate(fillStorage);

  const file = exportOf({ gameCount: 200, playerCount, firstHour: 10_000 });
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeImport(page, file, /200 games did not fit/));

  await page.getByTestId("close").click();
  await page.evaluate(recordLongestTask);
  await page.getByTestId("start").click();
  await playRound(page, 1);
  const [{ pad }] = await watchRound(page, 2);
  await press(page, pad === "green" ? "red" : "green");
  await phase(page, "over");
  // A game that had needed no room would prove nothing.
  await page.getByTestId("notice").filter({ hasText: "replays were removed" }).waitFor();
  const longestTask = await read(page, "longestTask");
  await page.context().close();
  return { importing: median(times), longestTask };
}

/**
 * The processor time that a second tab spends following an import of `gameCount` games.
 * @param {Lab} lab
 * @param {number} gameCount
 */
async function timeSecondTab(lab, gameCount) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await lab.newPage();
    await visit(page, lab.site);
    const other = await page.context().newPage();
    await other.goto(lab.site);
    await ready(other);
    await other.getByTestId("open-scores").click();
    const session = await page.context().newCDPSession(other);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });

    await page.getByTestId("open-settings").click();
    await timeImport(page, exportOf({ gameCount, playerCount: 1, firstHour: 0 }), /Added/);
    await other.getByText(`${gameCount.toLocaleString("en")} games`).waitFor();
    // The replays come after the games.
    await other.waitForFunction((count) => localStorage.length > 2 * count, gameCount, { polling: 100 });
    const { metrics } = await session.send("Performance.getMetrics");
    times.push(1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN));
    await page.context().close();
  }
  return median(times);
}

/**
 * From choosing the file until the report is in the page.
 * @param {Page} page
 * @param {string} text
 * @param {RegExp} expected
 */
async function timeImport(page, text, expected) {
  const { time, report } = await page.evaluate(async (content) => {
    const field = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=import]"));
    const status = /** @type {Element} */ (document.querySelector("[data-testid=data-status]"));
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "simon.json"));
    field.files = transfer.files;
    const from = performance.now();
    await new Promise((done) => {
      const check = () => status.textContent?.startsWith("Importing") || done(undefined);
      new MutationObserver(check).observe(status, { childList: true, characterData: true, subtree: true });
      field.dispatchEvent(new Event("change", { bubbles: true }));
    });
    return { time: performance.now() - from, report: status.textContent ?? "" };
  }, text);
  if (!expected.test(report)) throw new Error(`The import reported: ${report}`);
  return time;
}

/** Runs in the page, and uses up the quota as another app on the origin might. */
function fillStorage() {
  let length = 0;
  for (let step = 2 ** 22; step >= 1; step /= 2) {
    try {
      localStorage.setItem("ballast", "x".repeat(length + step));
      length += step;
    } catch {
      // The next step is half the size.
    }
  }
}

/** Runs in the page, and keeps `window.longestTask`. Browsers report only tasks of 50 ms or more. */
function recordLongestTask() {
  let longestTask = 0;
  Object.assign(window, { longestTask });
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    Object.assign(window, { longestTask });
  }).observe({ type: "longtask" });
}
