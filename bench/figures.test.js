import assert from "node:assert/strict";
import { test } from "node:test";
import { median, timesToPaint } from "./figures.js";

test("a press that was not reported keeps its own time, and takes no other's report", () => {
  const presses = [
    { at: 1000, rendered: 1090 },
    { at: 1500, rendered: 1530 },
    { at: 2000, rendered: 2005 },
  ];
  assert.deepEqual(timesToPaint(presses, [{ startTime: 1500.1, duration: 40 }]), [90, 40, 5]);
});

test("a press that was neither reported nor rendered has no figure", () => {
  assert.throws(() => median(timesToPaint([{ at: 1000, rendered: Number.NaN }], [])), /Bad samples/);
});
