// The page object: the shared driver, with what only the tests need.

import { FakeClockDriver } from "../../tools/drive/driver.js";
import { Dialogs } from "./dialogs.js";
import { Ears } from "./ears.js";

export class Simon extends FakeClockDriver {
  constructor(page) {
    super(page);
    this.ears = new Ears(page);
    this.dialogs = new Dialogs(this);
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** The test id, pad or tag of whatever has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const { dataset, localName } = document.activeElement;
      return dataset.testid ?? dataset.pad ?? localName;
    });
  }

  now() {
    return this.page.evaluate(() => performance.now());
  }

  /** Waits out the ending, and returns the result's outcome. */
  async outcome() {
    await this.until("over");
    return this.get("result").getAttribute("data-outcome");
  }

  pendingTimers() {
    return this.page.evaluate(() => window.callbacks.timers.size + window.callbacks.frames.size);
  }

  /** Playwright's tabs are always visible, so the page is told otherwise. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }
}
