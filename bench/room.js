// Imports and games on full storage, and what an import costs a second tab, at full processor speed.

import { Driver } from "../tools/drive/driver.js";
import { idAt, storedPlayers } from "../tools/drive/storage.js";
import { compare, ms } from "./figures.js";
import { interleave, mainThreadMeter, read } from "./lab.js";
import { recordLongTasks } from "./long-tasks.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const REPLAY = "1.classic.42.3700y100u2400g2500z";

/** @type {import("./lab.js").Measure} */
export async function measureRoom(lab) {
  const one = await onFullStorage(lab, 1);
  const forty = await onFullStorage(lab, 40);
  const [few, many] = await interleave(lab, [1000, 10_000], (count) => timeSecondTab(lab, count));
  const importing = compare(forty.imports, one.imports);
  const following = compare(many, few);
  const task = Math.max(one.longestTask, forty.longestTask);
  return [
    {
      measure: "Import into full storage, 40 players against 1",
      result: importing.result,
      target: "at most 2×",
      met: importing.ratio <= 2,
    },
    {
      measure: "A second tab's work, importing 10,000 games against 1,000",
      result: following.result,
      target: "at most 10×",
      met: following.ratio <= 10,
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
  const names = Array.from({ length: playerCount }, (_, index) => `Pupil ${index + 1}`);
  const players = Object.values(storedPlayers(...names));
  const games = Array.from({ length: gameCount }, (_, index) => {
    const at = Date.UTC(2024, 0) + (firstHour + index) * 3_600_000;
    const { id: player } = players[index % playerCount];
    const day = new Date(at).toISOString().slice(0, 10);
    const result = { score: 1, longest: 1, outcome: "lost", ranked: 1, player };
    return { id: idAt(at), summary: { v: 2, mode: "classic", at, day, ...result }, replay: REPLAY };
  });
  return JSON.stringify({ app: "simon", v: 2, settings: { v: 2 }, players, games, unfinished: [] });
}

/**
 * With 10,000 games stored and no room left: how long an import of 200 more takes, and a game's longest task.
 * @param {Lab} lab
 * @param {number} playerCount
 */
async function onFullStorage(lab, playerCount) {
  const simon = await lab.newSimon();
  const { page } = simon;
  await simon.open(`${lab.site}#mode=classic`);
  await simon.click("open-settings");
  await timeImport(page, exportOf({ gameCount: 10_000, playerCount, firstHour: 0 }), /Added 10,000 games/);
  await simon.storage.fill();

  const file = exportOf({ gameCount: 200, playerCount, firstHour: 10_000 });
  const imports = [];
  for (let run = 0; run < lab.runs; run++)
    imports.push(await timeImport(page, file, /did not fit: 200 games/));

  await simon.click("close");
  await page.evaluate(recordLongTasks);
  await simon.click("start");
  await simon.player.loseAfter(1);
  // A game that had needed no room would prove nothing.
  await simon.get("notice").filter({ hasText: "replays were removed" }).waitFor();
  /** @type {{ duration: number }[]} */
  const tasks = await read(page, "longTasks");
  await lab.clear();
  return { imports, longestTask: Math.max(0, ...tasks.map(({ duration }) => duration)) };
}

/**
 * The processor time that a second tab spends following an import of `gameCount` games.
 * @param {Lab} lab
 * @param {number} gameCount
 */
async function timeSecondTab(lab, gameCount) {
  const simon = await lab.newSimon();
  await simon.open(lab.site);
  const other = await Driver.on(await simon.page.context().newPage());
  await other.open(lab.site);
  await other.click("open-scores");
  await simon.click("open-settings");
  const busyDuring = await mainThreadMeter(other.page);
  return busyDuring(async () => {
    await timeImport(simon.page, exportOf({ gameCount, playerCount: 1, firstHour: 0 }), /Added/);
    await other
      .get("statistics")
      .filter({ hasText: gameCount.toLocaleString("en") })
      .waitFor();
    // The replays come after the games.
    await other.page.waitForFunction((count) => localStorage.length > 2 * count, gameCount, { polling: 100 });
  });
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
