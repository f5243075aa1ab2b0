// Runs the chosen measures, or all of them, and prints one table.

import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { SITE } from "../tools/site.js";
import { table } from "../tools/table.js";
import { measureBeat } from "./beat.js";
import { measureDuels } from "./duels.js";
import { measureEarlyStart } from "./early-start.js";
import { measureHistory } from "./history.js";
import { measureIdle } from "./idle.js";
import { openLab } from "./lab.js";
import { measureLoad } from "./load.js";
import { measureLongTasks } from "./long-tasks.js";
import { measureMemory } from "./memory.js";
import { measurePlayers } from "./players.js";
import { measurePress } from "./press.js";
import { measureReturn } from "./return.js";
import { measureRoom } from "./room.js";
import { measureSize } from "./size.js";
import { measureStartUp } from "./start-up.js";
import { Turns } from "./turns.js";

/** @type {Record<string, { about: string, run: import("./lab.js").Measure }>} */
const MEASURES = {
  load: { about: "a first visit, an early START and layout shift", run: measureLoad },
  early: { about: "a START pressed at 1.25 s, on the slow profile", run: measureEarlyStart },
  startup: { about: "the main thread's time for start-up", run: measureStartUp },
  size: { about: "the bytes of a first visit", run: measureSize },
  return: { about: "a return visit", run: measureReturn },
  press: { about: "press to paint, and the main thread's time, in each skin", run: measurePress },
  tasks: { about: "long tasks in play and a celebration", run: measureLongTasks },
  beat: { about: "lights against their schedule, and tones against lights", run: measureBeat },
  idle: { about: "the cost of 30 s on a result, a pause and the first screen", run: measureIdle },
  memory: { about: "growth over games and visits to Settings", run: measureMemory },
  history: { about: "10,000 stored games against 1,000", run: measureHistory },
  players: { about: "a rename and a merge, with 1,000 Parties stored against none", run: measurePlayers },
  duels: { about: "a duel's link and game, with 100 duels stored against 10", run: measureDuels },
  room: {
    about: "imports and a game on full storage, and an import seen from a second tab",
    run: measureRoom,
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" }, against: { type: "string" }, help: { type: "boolean" } },
});
const chosen = positionals.length > 0 ? positionals : Object.keys(MEASURES);
const unknown = chosen.find((name) => !Object.hasOwn(MEASURES, name));
const runs = Number(values.runs);
if (values.help || unknown || !Number.isInteger(runs) || runs < 1) {
  if (unknown) console.error(`There is no measure called ${unknown}.`);
  console.log("Usage: [SIMON_DIST=folder] scripts/bench [--runs 5] [--against folder] [measure...]");
  for (const [name, { about }] of Object.entries(MEASURES)) console.log(`  ${name.padEnd(9)}${about}`);
  process.exit(values.help ? 0 : 2);
}

const turns = new Turns();
const folders = values.against ? [SITE, values.against] : [SITE];
const labs = await Promise.all(folders.map((folder) => openLab({ folder, runs, turns })));
/** @type {string[][]} */
const lines = [];
for (const name of chosen) {
  console.error(`Measuring ${MEASURES[name].about}`);
  const [rows, ...others] = await Promise.all(labs.map((lab) => turns.run(() => measureIn(lab, name))));
  for (const [index, { measure, result, target = "", met }] of rows.entries()) {
    const verdict = met ? "yes" : "NO";
    const otherResults = others.map((other) => other[index]?.result ?? "");
    lines.push([measure, result, ...otherResults, target, met === undefined ? "" : verdict]);
  }
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`\n${folders.join(" against ")} in Chromium ${labs[0].version}, ${machine}\n`);
console.log(table(["Measure", "Result", ...(values.against ? ["Against"] : []), "Target", "Met"], lines));
await Promise.all(labs.map((lab) => lab.close()));

/**
 * Runs one measure. If it throws, its one row says so, and the benchmark goes on and ends as a failure.
 * @param {import("./lab.js").Lab} lab
 * @param {string} name
 * @returns {Promise<import("./lab.js").Row[]>}
 */
async function measureIn(lab, name) {
  try {
    return await MEASURES[name].run(lab);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return [{ measure: name, result: "could not be measured", met: false }];
  } finally {
    await lab.clear();
  }
}
