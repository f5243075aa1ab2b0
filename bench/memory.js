// Whether memory levels off as games are played and Settings is opened, on a fake clock.

import { FakeClockDriver, stopClock } from "../tools/drive/driver.js";
import { whole } from "../tools/table.js";
import { STILL_PHONE } from "./lab.js";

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
 * @param {(simon: FakeClockDriver) => Promise<void>} act
 */
async function growth(lab, act) {
  const page = await lab.newPage(STILL_PHONE);
  await page.addInitScript(exposeWasmMemory);
  await stopClock(page.context(), Date.now());
  const simon = await FakeClockDriver.on(page);
  await simon.open(lab.site);
  // Sound needs a real gesture.
  await page.keyboard.press("q");

  const repeatAndSample = async () => {
    // The history rightly grows with each game. Erased, it leaves room for as many again.
    await visitSettings(simon, ["erase", "erase-confirm"]);
    for (let count = 0; count < REPEATS; count++) await act(simon);
    return sample(page);
  };
  // The allocator's free blocks take two rounds to settle.
  await repeatAndSample();
  const before = await repeatAndSample();
  const after = await repeatAndSample();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}

/**
 * @param {FakeClockDriver} simon
 * @param {string[]} buttons To press there.
 */
async function visitSettings(simon, buttons = []) {
  for (const button of ["open-settings", ...buttons, "close"]) await simon.get(button).dispatchEvent("click");
  await simon.page.waitForFunction(() => history.state === null);
}

/** @param {FakeClockDriver} simon */
async function loseInRoundTwo(simon) {
  await simon.get("start").dispatchEvent("click");
  await simon.player.loseAfter(1);
}

/**
 * @param {Page} page
 * @returns {Promise<Record<string, number>>}
 */
async function sample(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The audio clock is real: tones must end before their nodes can go, and a chain goes a link at a time.
  // On the fake clock, sound was suspended before they could, so a key wakes it.
  await page.keyboard.press("Shift");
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
