// Starts each engine over WebDriver. Playwright drives only its own patched builds of Firefox and WebKit.

import { Builder, Capabilities } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
// @ts-expect-error: the published types leave this module out.
import { findFreePort } from "selenium-webdriver/net/portprober.js";
// @ts-expect-error: the published types know this module by another path.
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../programs.js";

/** @typedef {{ driver: import("selenium-webdriver").WebDriver, stop: () => Promise<void> }} Engine */

/** @type {Record<string, () => Promise<Engine>>} */
export const ENGINES = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

async function startChromium() {
  // As root, Chromium does not start with its sandbox. Playwright leaves that off too.
  const options = new chrome.Options();
  options.addArguments("--headless", "--disable-gpu", "--no-sandbox");
  const driver = await new Builder()
    .forBrowser("chrome")
    .setChromeOptions(options)
    .setChromeService(new chrome.ServiceBuilder(required("chromedriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

async function startFirefox() {
  const options = new firefox.Options();
  options.setBinary(required("firefox-esr", "firefox"));
  options.addArguments("-headless");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(required("geckodriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

async function startWebKit() {
  const port = await findFreePort();
  const service = new DriverService(required("WebKitWebDriver"), {
    port,
    loopback: true,
    args: [`--port=${port}`],
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(new Capabilities({ browserName: "MiniBrowser" }))
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

/** @param {...string} names */
function required(...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH; scripts/test-browsers installs it`);
  return path;
}
