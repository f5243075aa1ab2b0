// Puts like functions next to each other. gzip finds a repeat only within 32 KB, and generic code
// repeats itself at any distance.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../site.js";
import {
  CODE,
  CUSTOM,
  IMPORTS,
  number,
  readSection,
  sectionsOf,
  sized,
  withSections,
} from "./wasm-format.js";

const WASM_OPT = join(PROJECT, "node_modules/binaryen/bin/wasm-opt");
const FUNCTION_NAMES = 1;
/** Functions are alike when they share runs of this many bytes. */
const RUN_BYTES = 5;
/** A run found in more functions than this tells nothing about any. */
const COMMON = 200;
/** A function's pull on those that follow it halves over this many bytes. */
const HALF_LIFE_BYTES = 8000;

/**
 * wasm-opt does the moving: each function is named for its new place, and then sorted by name.
 * @param {string} file
 */
export function orderFunctions(file) {
  const wasm = readFileSync(file);
  const code = readSection(wasm, CODE);
  const bodies = Array.from({ length: code.number() }, () => code.sized());
  const imported = readSection(wasm, IMPORTS).number();
  const names = placesOf(bodies).map((place, index) =>
    Buffer.concat([number(imported + index), sized(`f${`${place}`.padStart(6, "0")}`)]),
  );
  const content = Buffer.concat([
    sized("name"),
    number(FUNCTION_NAMES),
    sized(number(names.length), ...names),
  ]);
  writeFileSync(file, withSections(wasm, [...sectionsOf(wasm), { id: CUSTOM, content }]));
  execFileSync(process.execPath, [WASM_OPT, file, "--reorder-functions-by-name", "-o", file]);
}

/**
 * Greedily: next comes the function with the largest share of its runs among those just placed.
 * @param {Buffer[]} bodies
 */
function placesOf(bodies) {
  const runs = bodies.map(runsIn);
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) {
      const others = holders.get(run) ?? [];
      others.push(index);
      holders.set(run, others);
    }
  }

  const places = bodies.map(() => 0);
  const waiting = new Set(bodies.keys());
  let pull = bodies.map(() => 0);
  const share = (/** @type {number} */ index) => pull[index] / (runs[index].size + 100);
  for (const place of bodies.keys()) {
    const next = [...waiting].reduce((best, index) => (share(index) > share(best) ? index : best));
    waiting.delete(next);
    places[next] = place;
    const fade = 0.5 ** (bodies[next].length / HALF_LIFE_BYTES);
    pull = pull.map((amount) => amount * fade);
    for (const run of runs[next]) {
      const others = holders.get(run) ?? [];
      if (others.length < COMMON) for (const other of others) pull[other] += 1 / others.length;
    }
  }
  return places;
}

/** @param {Buffer} body */
function runsIn(body) {
  const count = Math.max(0, body.length - RUN_BYTES + 1);
  return new Set(Array.from({ length: count }, (_, at) => body.readUIntLE(at, RUN_BYTES)));
}
