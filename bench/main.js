// Runs the chosen measures, or all of them, and prints one table.

import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { SITE } from "../tools/site.js";
import { table } from "../tools/table.js";
import { measureBeat } from "./beat.js";
import { measureDuels } from "./duels.js";
import { measureHistory } from "./history.js";
import { openLab } from "./lab.js";
import { measureLoad } from "./load.js";
import { measureLongTasks } from "./long-tasks.js";
import { measureMemory } from "./memory.js";
import { measurePlayers } from "./players.js";
import { measurePress } from "./press.js";
import { measureReturn } from "./return.js";
import { measureRoom } from "./room.js";
import { measureSize } from "./size.js";

/** @type {Record<string, { about: string, run: import("./lab.js").Measure }>} */
const MEASURES = {
  load: { about: "a first visit, an early START and layout shift", run: measureLoad },
  size: { about: "the bytes of a first visit", run: measureSize },
  return: { about: "a return visit", run: measureReturn },
  press: { about: "press to paint, and the main thread's time, in each skin", run: measurePress },
  tasks: { about: "long tasks in play and a celebration", run: measureLongTasks },
  beat: { about: "lights against their schedule, and tones against lights", run: measureBeat },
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
  options: { runs: { type: "string", default: "5" }, help: { type: "boolean" } },
});
const chosen = positionals.length > 0 ? positionals : Object.keys(MEASURES);
const unknown = chosen.find((name) => !Object.hasOwn(MEASURES, name));
const runs = Number(values.runs);
if (values.help || unknown || !Number.isInteger(runs) || runs < 1) {
  if (unknown) console.error(`There is no measure called ${unknown}.`);
  console.log("Usage: [SIMON_DIST=folder] scripts/bench [--runs 5] [measure...]");
  for (const [name, { about }] of Object.entries(MEASURES)) console.log(`  ${name.padEnd(9)}${about}`);
  process.exit(values.help ? 0 : 2);
}

const lab = await openLab(runs);
/** @type {string[][]} */
const rows = [];
for (const name of chosen) {
  console.error(`Measuring ${MEASURES[name].about}`);
  try {
    for (const { measure, result, target, met } of await MEASURES[name].run(lab)) {
      rows.push(target ? [measure, result, target, met ? "yes" : "NO"] : [measure, result, "", ""]);
    }
  } catch (error) {
    console.error(error);
    rows.push([name, "could not be measured", "", "NO"]);
    process.exitCode = 1;
  }
  await lab.clear();
}

console.log(`\n${SITE} in Chromium ${lab.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log(table(["Measure", "Result", "Target", "Met"], rows));
await lab.close();
