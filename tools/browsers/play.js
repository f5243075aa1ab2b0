// Plays Classic in one engine, loses in round 4, and reloads to find the best score.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, until } from "selenium-webdriver";
import { anotherPad, takeOnsets, watchPads } from "../drive/watch-pads.js";
import { PROJECT, requireSite } from "../site.js";
import { startServer } from "../static-server.js";
import { ENGINES } from "./engines.js";

const ROUNDS = 3;
const SCORE = 1 + 2 + 3;
const SCREENSHOTS = join(PROJECT, "target/browsers");

const engine = process.argv[2];
const server = await startServer({ folder: requireSite(), base: "/games/simon/" });
const { driver, stop } = await ENGINES[engine]();
mkdirSync(SCREENSHOTS, { recursive: true });

try {
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  await driver.get(server.url);
  await find("html[data-ready]");
  await screenshot("idle");
  await playAndLose();

  await driver.navigate().refresh();
  await find("html[data-ready]");
  await screenshot("reloaded");
  assert.equal(await numberIn("best"), SCORE, "the best score after a reload");

  const version = (await driver.getCapabilities()).getBrowserVersion();
  console.log(`${engine} ${version}: scored ${SCORE} and found it again. Screenshots are in ${SCREENSHOTS}`);
} catch (error) {
  await screenshot("failure").catch(() => {});
  throw error;
} finally {
  await stop();
  await server.stop();
}

async function playAndLose() {
  await driver.executeScript(watchPads);
  await click("[data-testid=start]");
  for (let length = 1; length <= ROUNDS; length++) {
    for (const { pad } of await watchRound(length)) await click(`[data-pad=${pad}]`);
    await find("[data-phase=showing]");
  }
  await find("[data-lit=true]");
  await screenshot("playing");

  const [first] = await watchRound(ROUNDS + 1);
  await click(`[data-pad=${anotherPad(first.pad)}]`);
  await find("[data-phase=over]");
  await find("[data-testid=result][data-outcome=lost]");
  // Lets the result finish appearing.
  await driver.sleep(1000);
  await screenshot("result");
  assert.equal(await numberIn("score"), SCORE, "the score");
}

/**
 * @param {number} length
 * @returns {Promise<import("../drive/watch-pads.js").Onset[]>}
 */
async function watchRound(length) {
  await find("[data-phase=listening]");
  return driver.executeScript(takeOnsets, length);
}

/** @param {string} selector */
function find(selector) {
  return driver.wait(until.elementLocated(By.css(selector)), 20_000, `${selector} never appeared`, 25);
}

/** @param {string} selector */
function click(selector) {
  return find(selector).click();
}

/** @param {string} testId */
async function numberIn(testId) {
  const text = await find(`[data-testid=${testId}]`).getText();
  return Number(text.match(/\d+/)?.[0]);
}

/** @param {string} moment */
async function screenshot(moment) {
  // Firefox leaves text blank for a moment while its font loads.
  await driver.executeScript("return document.fonts.ready.then(() => {})");
  writeFileSync(join(SCREENSHOTS, `${engine}-${moment}.png`), await driver.takeScreenshot(), "base64");
}
