// One engine through a download that works and some that break, a game, the dialogs, export and import,
// a duel, each skin, and German.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key, until } from "selenium-webdriver";
import { PROJECT, requireSite } from "../site.js";
import { startServer } from "../static-server.js";
import { ENGINES } from "./engines.js";
import { SCREENSHOTS, Tab } from "./tab.js";

const ROUNDS = 3;
const SCORE = 1 + 2 + 3;

const engine = process.argv[2];
const server = await startServer({ folder: requireSite(), base: "/games/simon/" });
const scratch = mkdtempSync(join(tmpdir(), "simon-"));
const { driver, stop } = await ENGINES[engine]();
const tab = new Tab(driver, engine);

try {
  await driver.manage().window().setRect({ width: 800, height: 600 });
  const version = (await driver.getCapabilities()).getBrowserVersion();
  for (const check of [download, brokenDownloads, game, dialogs, exportAndImport, duel, skins, german]) {
    await check();
    console.log(`${engine} ${version}: ${check.name} passed`);
  }
  console.log(`Screenshots are in ${SCREENSHOTS}`);
} catch (error) {
  await tab.screenshot("failure").catch(() => {});
  throw error;
} finally {
  await stop();
  await server.stop();
  rmSync(scratch, { recursive: true });
}

async function download() {
  // Under WebDriver, WebKit has no HTTP cache for the service worker to take its copy from, so that is kept out.
  await onBrokenHost("sw.js", async (host) => {
    await tab.open(host.url);
    const copies = host.sent.filter((path) => path.endsWith(".wasm")).length;
    assert.equal(copies, 1, "the copies of the WebAssembly that the page downloads");
  });
}

async function brokenDownloads() {
  for (const ending of [".wasm", ".js"]) {
    await onBrokenHost(ending, async (host) => {
      await driver.get(host.url);
      const says = until.elementTextContains(await tab.find(".failure"), "could not be downloaded");
      await driver.wait(says, 20_000, `the page never said that its ${ending} file broke off`);
    });
  }
}

/**
 * Serves the site on another port, which is another origin with nothing in its caches.
 * @param {string} ending Files whose names end in this break off halfway.
 * @param {(host: import("../static-server.js").Server) => Promise<void>} check
 */
async function onBrokenHost(ending, check) {
  const host = await startServer({ folder: requireSite() });
  host.breakOff(ending);
  await check(host).finally(host.stop);
}

async function game() {
  await tab.open(server.url);
  assert.equal(await tab.find(".too-old").isDisplayed(), false, "the browser is called too old");
  await tab.get("start").click();
  await tab.loseAfter(ROUNDS);
  await tab.screenshot("result");
  assert.equal(await tab.number("score"), SCORE, "the score");
  await tab.open(server.url);
  assert.equal(await tab.number("best"), SCORE, "the best score after a reload");
}

async function dialogs() {
  for (const name of ["modes", "scores", "help", "settings"]) {
    await tab.openDialog(`open-${name}`);
    await tab.screenshot(name);
    await driver.actions().sendKeys(Key.ESCAPE).perform();
    await tab.find("dialog:not([open])");
  }
}

async function exportAndImport() {
  await tab.openDialog("open-settings");
  // WebDriver cannot answer WebKit's question of where to save, so the file is read from the page.
  await driver.executeScript(`
    const makeUrl = URL.createObjectURL;
    URL.createObjectURL = (file) => makeUrl((window.offered = file));
    HTMLAnchorElement.prototype.click = () => (window.saved = window.offered.text());`);
  await tab.get("export-json").click();
  const file = join(scratch, "simon.json");
  writeFileSync(file, await driver.executeScript("return window.saved"));

  await tab.get("erase").click();
  await tab.get("erase-confirm").sendKeys(Key.ENTER);
  await tab.waitForText("data-status", "erased");
  await tab.get("import").sendKeys(file);
  await tab.waitForText("data-status", "Added 1 game");
  await tab.open(server.url);
  assert.equal(await tab.number("best"), SCORE, "the best score after an import");
}

async function duel() {
  await tab.open(`${server.url}#mode=classic&by=Zo%C3%AB&beat=1&seed=42`);
  await tab.screenshot("challenge");
  await tab.get("accept").click();
  await tab.loseAfter(2);
  await tab.screenshot("duel");
  assert.match(await tab.get("result").getText(), /You beat \W?Zoë/);
  await tab.openDialog("share");
  await (await tab.find("[name=share][value=picture]")).click();
  await tab.find(".picture[src]");
  await tab.screenshot("share");
  await tab.closeDialog();
}

async function skins() {
  await tab.open(server.url);
  for (const skin of ["arcade", "neon", "disc"]) {
    await tab.openDialog("open-settings");
    await tab.find(`label:has([name=skin][value=${skin}])`).click();
    await tab.closeDialog();
    await tab.find(`html[data-skin=${skin}]`);
    await tab.settle();
    await tab.screenshot(skin);
  }
}

async function german() {
  const words = JSON.parse(readFileSync(join(PROJECT, "locales/de.json"), "utf8"));
  await tab.openDialog("open-settings");
  await tab.find("[data-testid=language] option[value=de]").click();
  await tab.find("html[lang=de]");
  await tab.open(server.url);
  await tab.openDialog("open-scores");
  await tab.screenshot("german");
  // This message needs the browser's plural rules.
  const points = words["scores.points_other"].replace("{{count}}", `${SCORE}`);
  const text = await tab.get("statistics").getAttribute("textContent");
  assert.ok(text?.includes(points), `Scores should say "${points}", but says "${text}"`);
}
