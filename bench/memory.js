// Whether memory levels off as games are played and Settings is opened, on a fake clock.

import { visit } from "../tools/drive/player.js";
import { anotherPad, takeOnsets } from "../tools/drive/watch-pads.js";
import { whole } from "../tools/table.js";
import { LOADING_PHONE } from "./lab.js";

/** @typedef {import("./lab.js").Page} Page */

/** Memory grows in pages of 64 KB, so a leak of 219 bytes a time is sure to show. */
const REPEATS = 300;
/** The result differs a little from game to game. A leak of one a game would add 300. */
const COUNT_SLACK = 20;

/** @type {import("./lab.js").Measure} */
export async function measureMemory(lab) {
  const rows = [];
  for (const [name, act] of Object.entries({ games: loseInRoundTwo, "visits to Settings": visitSettings })) {
    const { bytes, nodes, listeners, audioNodes } = await growth(lab, act);
    rows.push({
      measure: `Growth over ${REPEATS} ${name}`,
      result: `WebAssembly ${whole(bytes / 1000)} KB; ${nodes} DOM nodes, ${listeners} listeners, ${audioNodes} audio nodes`,
      target: "level",
      met: bytes === 0 && Math.max(nodes, listeners, audioNodes) <= COUNT_SLACK,
    });
    await lab.clear();
  }
  return rows;
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {(page: Page) => Promise<void>} act
 */
async function growth(lab, act) {
  const page = await lab.newPage({ ...LOADING_PHONE, reducedMotion: "reduce" });
  await page.addInitScript(exposeWasmMemory);
  await page.clock.install();
  await visit(page, lab.site);
  await page.clock.pauseAt(Date.now() + 60_000);
  // Sound needs a real gesture.
  await page.keyboard.press("q");

  const repeatAndSample = async () => {
    // The history rightly grows with each game. Erased, it leaves room for as many again.
    await visitSettings(page, ["erase", "erase-confirm"]);
    for (let count = 0; count < REPEATS; count++) await act(page);
    return sample(page);
  };
  // The allocator's free blocks take two rounds to settle.
  await repeatAndSample();
  const [before, after] = [await repeatAndSample(), await repeatAndSample()];
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}

/**
 * @param {Page} page
 * @param {string} selector
 */
function click(page, selector) {
  return page.locator(selector).dispatchEvent("click");
}

/**
 * @param {Page} page
 * @param {string[]} buttons To press there.
 */
async function visitSettings(page, buttons = []) {
  for (const button of ["open-settings", ...buttons, "close"]) await click(page, `[data-testid=${button}]`);
  await page.waitForFunction(() => history.state === null);
}

/** @param {Page} page */
async function loseInRoundTwo(page) {
  await click(page, "[data-testid=start]");
  await runUntil(page, "listening");
  const [{ pad }] = await page.evaluate(takeOnsets, 1);
  await click(page, `[data-pad=${pad}]`);
  await runUntil(page, "listening");
  await click(page, `[data-pad=${anotherPad(pad)}]`);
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
 * @returns {Promise<Record<string, number>>}
 */
async function sample(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The audio clock is real: tones must end before their nodes can go, and a chain goes a link at a time.
  for (let pass = 0; pass < 5; pass++) {
    await page.waitForTimeout(600);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await session.send("Performance.getMetrics");
  const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  return {
    bytes: await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength),
    nodes: metric.Nodes,
    listeners: metric.JSEventListeners,
    audioNodes: metric.AudioHandlers,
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
