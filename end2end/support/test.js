// The fixtures that every spec starts from: a stopped clock, a page object, and no tolerance for errors.

import { test as base, expect as baseExpect } from "@playwright/test";
import { installProbes } from "./probes.js";
import { Simon } from "./simon.js";

export const expect = baseExpect.configure({ timeout: 15_000 });

export const test = base.extend({
  /** Where the fake clock stands until a test moves it. `null` leaves the real clock. */
  now: ["2026-01-20T12:00:00Z", { option: true }],
  timezoneId: "UTC",
  viewport: { width: 900, height: 600 },
  /** Drawing animations without a graphics card is slow, so only the specs that depend on them ask for them. */
  reducedMotion: "reduce",

  /** Console errors and uncaught exceptions. A test fails unless it leaves this list empty. */
  errors: [
    async ({ context }, use, testInfo) => {
      testInfo.setTimeout(120_000);
      const errors = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  simon: async ({ page, context, now }, use, testInfo) => {
    await prepare(context, now);
    await use(await drive(page));
    // Playwright's "only-on-failure" takes a screenshot after every test, and discards those that passed.
    if (testInfo.status === "failed" && !page.isClosed()) {
      await page.screenshot({ path: testInfo.outputPath("failure.png") });
    }
  },

  /** A second tab, with the first one's storage and clock. */
  otherTab: async ({ simon }, use) => {
    await use(await drive(await simon.page.context().newPage()));
  },

  /** Opens somebody else's browser, which shares nothing with the first. */
  newProfile: async ({ browser, errors, now }, use) => {
    const contexts = [];
    await use(async ({ at = now, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, errors);
      await prepare(context, at);
      return drive(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function collectErrors(context, errors) {
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(`Uncaught ${error.error()}`));
}

async function prepare(context, now) {
  context.setDefaultTimeout(20_000);
  await installProbes(context, now);
}

async function drive(page) {
  await page.addInitScript(fixChance, page.context().pages().length);
  return Simon.on(page);
}

/** Runs in the page. A link's seed sets no best, so games without one are made repeatable this way. */
function fixChance(tab) {
  let state = tab;
  Math.random = () => {
    state = (Math.imul(state ^ Date.now(), 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
