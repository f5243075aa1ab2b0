import assert from "node:assert/strict";
import { test } from "node:test";
import { error, Session, WebDriver, WebElement } from "selenium-webdriver";
import { Tab } from "./browsers/tab.js";

/** @param {Error} failure What the driver answers the first search with. The second finds an element. */
function tabThatFailsOnce(failure) {
  const failures = [failure];
  const execute = async () => {
    if (failures.length > 0) throw failures.pop();
    return [WebElement.buildId("found")];
  };
  return new Tab(new WebDriver(new Session("test", {}), { execute }), "webkit");
}

test("a search whose answer WebKit's driver loses is made again, and any other failure stands", async () => {
  const lost = new error.WebDriverError("Could not parse element info");
  assert.equal(await tabThatFailsOnce(lost).find("button").getId(), "found");
  const crashed = new error.NoSuchSessionError("session deleted because of page crash or hang");
  await assert.rejects(async () => tabThatFailsOnce(crashed).find("button"), crashed);
});
