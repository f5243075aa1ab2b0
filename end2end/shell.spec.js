// The static shell in index.html, which stands in for the app until the WebAssembly arrives.

import { ready } from "../tools/drive/player.js";
import { remove } from "./support/devices.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

/** Opens the page with the WebAssembly held back. Returns a function that lets it through. */
async function openShell(page, address = "") {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await page.locator("#shell .pace").waitFor({ state: "attached" });
  return async () => {
    release();
    await ready(page);
    await page.unroute("**/*.wasm");
  };
}

/** Runs in the page. A line for each element and run of text, leaving out what cannot be seen or heard. */
function outline(app) {
  const lines = (node, indent) => {
    if (node instanceof Text) return node.data.trim() ? [indent + node.data.trim().replace(/\s+/g, " ")] : [];
    const live = node.matches("[role=alert], [role=status]");
    if (node.localName === "noscript" || (live && !node.textContent.trim())) return [];
    const attributes = [...node.attributes]
      .filter(({ name, value }) => value !== "shell" && (value || !["class", "style"].includes(name)))
      .map(({ name, value }) => `${name}="${value}"`);
    const children = [...node.childNodes].flatMap((child) => lines(child, `${indent}  `));
    return [`${indent}<${[node.localName, ...attributes.sort()].join(" ")}>`, ...children];
  };
  const copy = app.cloneNode(true);
  for (const element of [copy, ...copy.querySelectorAll("*")]) {
    for (const child of [...element.childNodes]) if (child instanceof Comment) child.remove();
  }
  copy.normalize();
  return lines(copy, "").join("\n");
}

test("the shell and the app have the same DOM on a first visit", async ({ simon: { page } }) => {
  const arrive = await openShell(page);
  const shell = await page.locator("#shell").evaluate(outline);
  expect(shell).toContain('data-pad="blue"');
  await arrive();
  await expect(page.locator("#shell")).toHaveCount(0);
  expect(await page.locator(".app").evaluate(outline)).toBe(shell);
});

test("the saved skin is applied before the WebAssembly arrives", async ({ simon, page }) => {
  await simon.storage.stockOnLoad({ "simon:settings": { v: 1, skin: "disc" } });
  await openShell(page);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(69, 162, 158)");
});

test("an early START turns the light green at once, and the first signal comes 3 s after it", async ({
  simon,
  page,
}) => {
  const arrive = await openShell(page, "#mode=classic&seed=42");
  await simon.wait(500);
  const pressed = await simon.now();
  await simon.click("start");
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "green");
  await simon.wait(1_300);
  expect(await simon.number("countdown")).toBe(2);

  await arrive();
  expect([await simon.phase(), await simon.number("countdown")]).toEqual(["countdown", 2]);
  await expect(simon.get("start")).toBeFocused();
  await simon.wait(2_500);
  expect(await simon.eyes.flashes(pressed)).toEqual([{ pad: "yellow", at: 3_000, length: 400 }]);
});

test("an early START does not start over an unfinished game", async ({ simon, page }) => {
  await simon.storage.stockOnLoad(fixture("v1/storage.json"));
  const arrive = await openShell(page);
  await simon.click("start");
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  await arrive();
  expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 4]);
});

test("no timer or frame is pending when idle, paused or over", async ({ simon }) => {
  await simon.open();
  // The shell uses the page's first two frames, which the fake clock holds back.
  await simon.wait(100);
  expect(await simon.pendingTimers()).toBe(0);
  await simon.click("start");
  await simon.player.watch();
  expect(await simon.pendingTimers()).toBeGreaterThan(0);
  await simon.keyboard.press("p");
  expect(await simon.pendingTimers()).toBe(0);
  await simon.keyboard.press("p");
  await simon.player.loseAfter(1);
  expect(await simon.pendingTimers()).toBe(0);
});

test.describe("while loading", () => {
  // The fake clock hides the browser's performance entries.
  test.use({ now: null });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 1280, height: 800 },
  ]) {
    test(`nothing shifts at ${viewport.width}×${viewport.height}`, async ({ simon: { page } }) => {
      const places = () =>
        page.evaluate(async () => {
          for (const _ of ["laid out", "painted"]) await new Promise(requestAnimationFrame);
          const parts = document.querySelectorAll(".app :is(button, .board, .readout, .meters p)");
          return [...parts].map((part) => part.getBoundingClientRect().toJSON());
        });
      await page.setViewportSize(viewport);
      const arrive = await openShell(page);
      const before = await places();
      await arrive();
      await page.evaluate(() => document.fonts.ready.then(() => null));
      // The browser counts no shift for an element that is replaced, so places are compared too.
      expect(await places()).toEqual(before);
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        const place = ({ x, y, width, height }) => `${width}×${height} at ${x},${y}`;
        const sources = observer.takeRecords().flatMap((shift) => shift.sources);
        return sources.map((source) => `${place(source.previousRect)} → ${place(source.currentRect)}`);
      });
      expect(shifts).toEqual([]);
    });
  }
});

test.describe("the page says what is wrong", () => {
  /** The browser logs these failures itself. They are what the test is about, so they are taken off the list. */
  async function expectFailure(page, errors, message, cause) {
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect.poll(() => errors).toContainEqual(expect.stringMatching(cause));
    await page.close();
    errors.length = 0;
  }

  test("without WebAssembly", async ({ page, errors }) => {
    await remove(page, "WebAssembly");
    await expectFailure(page, errors, "Simon needs WebAssembly", /WebAssembly/);
  });

  for (const file of ["*.wasm", "simon*.js"]) {
    test(`when the download of ${file} fails`, async ({ page, errors }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await expectFailure(page, errors, "could not be downloaded", /ERR_FAILED/);
    });
  }

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test("without JavaScript", async ({ page }) => {
      await page.goto("");
      await expect(page.locator("noscript p")).toBeVisible();
      expect(await page.locator("noscript p").textContent()).toContain("Simon needs JavaScript");
    });
  });
});
