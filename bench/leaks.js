// Whether the page levels off over 200 games, played on a fake clock.

import { press, visit } from "../tools/drive/player.js";
import { anotherPad, takeOnsets } from "../tools/drive/watch-pads.js";
import { whole } from "../tools/table.js";

/** @typedef {import("./lab.js").Page} Page */

const GAMES = 200;
// Room for each game's stored result.
const BYTES_PER_GAME = 2000;
// The result differs a little from game to game. A leak of one a game would add 100.
const COUNT_SLACK = 20;

/** @type {import("./lab.js").Measure} */
export async function measureLeaks(lab) {
  const page = await lab.newPage();
  await page.addInitScript(exposeWasmMemory);
  await page.clock.install();
  await visit(page, lab.site);
  await page.clock.pauseAt(Date.now() + 60_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");

  const samples = [];
  for (let game = 1; game <= GAMES; game++) {
    await loseInRoundTwo(page);
    if (game % (GAMES / 2) === 0) samples.push(await sample(page, session));
  }

  const [half, full] = samples;
  return Object.keys(full).map((name) => {
    const allowed = name.endsWith("bytes") ? (BYTES_PER_GAME * GAMES) / 2 : COUNT_SLACK;
    return {
      measure: `Game ${GAMES / 2} to game ${GAMES}: ${name}`,
      result: `${whole(half[name])} to ${whole(full[name])}`,
      target: `level (at most +${whole(allowed)})`,
      met: full[name] - half[name] <= allowed,
    };
  });
}

/** @param {Page} page */
async function loseInRoundTwo(page) {
  await page.getByTestId("start").click();
  await runUntil(page, "listening");
  const [{ pad }] = await page.evaluate(takeOnsets, 1);
  await press(page, pad);
  await runUntil(page, "listening");
  await press(page, anotherPad(pad));
  await runUntil(page, "over");
}

/**
 * @param {Page} page
 * @param {string} phase
 */
async function runUntil(page, phase) {
  // Shorter than the time limit, so that a step cannot skip a turn.
  const stepMs = 3500;
  for (let step = 0; step < 4; step++) {
    await page.clock.runFor(stepMs);
    if ((await page.getByTestId("board").getAttribute("data-phase")) === phase) return;
  }
  throw new Error(`The game never reached ${phase}`);
}

/**
 * @param {Page} page
 * @param {import("@playwright/test").CDPSession} session
 * @returns {Promise<Record<string, number>>}
 */
async function sample(page, session) {
  // The audio clock is real: tones must end before their nodes can go, and a chain goes a link at a time.
  for (let pass = 0; pass < 5; pass++) {
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await session.send("Performance.getMetrics");
  const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  return {
    "JavaScript heap, bytes": metric.JSHeapUsedSize,
    "wasm memory, bytes": await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength),
    "DOM nodes": metric.Nodes,
    listeners: metric.JSEventListeners,
    "audio nodes": metric.AudioHandlers,
  };
}

/** Runs in the page, and sets `window.wasmMemory`. */
function exposeWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const loaded = await instantiateStreaming(source, imports);
    Object.assign(window, { wasmMemory: loaded.instance.exports.memory });
    return loaded;
  };
}
