import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as pause } from "node:timers/promises";
import { Turns } from "./turns.js";

test("two jobs alternate at each pass, and one goes on alone when the other has failed", async () => {
  const turns = new Turns();
  let log = "";
  const job = (/** @type {string} */ name, /** @type {number} */ steps) => async () => {
    for (let step = 0; step < steps; step++) {
      log += name;
      await pause();
      log += name;
      await turns.pass();
    }
    throw new Error(name);
  };
  await Promise.allSettled([turns.run(job("a", 2)), turns.run(job("b", 4))]);
  assert.equal(log, "aabbaabbbbbb");
});
