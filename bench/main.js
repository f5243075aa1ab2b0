// Runs the chosen measures, or all of them, and prints one table.

import { availableParallelism, cpus } from "node:os";
import { table } from "../tools/table.js";
import { measureBeat } from "./beat.js";
import { measureHistory } from "./history.js";
import { openLab } from "./lab.js";
import { measureLoad } from "./load.js";
import { measureLongTasks } from "./long-tasks.js";
import { measureMemory } from "./memory.js";
import { measurePress } from "./press.js";
import { measureReturn } from "./return.js";
import { measureRoom } from "./room.js";
import { measureSize } from "./size.js";

/** @type {Record<string, { about: string, run: import("./lab.js").Measure }>} */
const MEASURES = {
  load: { about: "a first visit, an early START and layout shift", run: measureLoad },
  size: { about: "the bytes of a first visit", run: measureSize },
  return: { about: "a return visit", run: measureReturn },
  press: { about: "press to paint, in each skin", run: measurePress },
  tasks: { about: "long tasks in play and a celebration", run: measureLongTasks },
  beat: { about: "lights against their schedule, and tones against lights", run: measureBeat },
  memory: { about: "growth over games and visits to Settings", run: measureMemory },
  history: { about: "10,000 stored games against 1,000", run: measureHistory },
  room: {
    about: "imports and a game on full storage, and an import seen from a second tab",
    run: measureRoom,
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = chosen.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  if (unknown !== "--help") console.error(`There is no measure called ${unknown}.`);
  console.log("Usage: scripts/bench [measure...]");
  for (const [name, { about }] of Object.entries(MEASURES)) console.log(`  ${name.padEnd(9)}${about}`);
  process.exit(unknown === "--help" ? 0 : 2);
}

const lab = await openLab();
/** @type {string[][]} */
const rows = [];
for (const name of chosen) {
  console.error(`Measuring ${MEASURES[name].about}`);
  try {
    for (const { measure, result, target, met } of await MEASURES[name].run(lab)) {
      rows.push([measure, result, target, met ? "yes" : "NO"]);
    }
  } catch (error) {
    console.error(error);
    rows.push([name, "could not be measured", "", "NO"]);
    process.exitCode = 1;
  }
  await lab.clear();
}

console.log(`\nChromium ${lab.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log(table(["Measure", "Result", "Target", "Met"], rows));
await lab.close();
