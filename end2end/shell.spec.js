// The static shell in index.html, which stands in for the app until the WebAssembly arrives.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../tools/site.js";
import { remove } from "./support/devices.js";
import { stepAnimations } from "./support/film.js";
import { storedPlayers } from "./support/people.js";
import { boxes, padMeter, stopAnimations } from "./support/screen.js";
import { fixture, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const wordsOf = (tag) => JSON.parse(readFileSync(join(PROJECT, `locales/${tag}.json`), "utf8"));

/** Opens the page with the WebAssembly held back. Returns a function that lets it through. */
async function openShell(simon, address = "") {
  const { page } = simon;
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await page.locator("#shell-end").waitFor({ state: "attached" });
  return async () => {
    release();
    await simon.ready();
    await page.unroute("**/*.wasm");
  };
}

for (const v of [1, 2]) {
  test(`the skin in version ${v}'s settings is applied before the WebAssembly arrives`, async ({
    simon,
    page,
  }) => {
    await simon.storage.stockOnLoad({ "simon:settings": { v, skin: "neon" } });
    await openShell(simon);
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(7, 4, 15)");
  });
}

test("a pad lights under the mouse before the WebAssembly arrives", async ({ simon, page }) => {
  await openShell(simon);
  const meter = await padMeter(page);
  const unlit = await meter();
  await simon.pad("red").hover();
  await page.mouse.down();
  expect((await meter()).red).toBeGreaterThan(2 * unlit.red);
});

test("an early START turns the light green at once, and the first signal comes 3 s after it", async ({
  simon,
}) => {
  const arrive = await openShell(simon, "#mode=classic&seed=42");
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

test("if the app is a little late, the first light comes as soon as its page is painted", async ({
  simon,
}) => {
  const arrive = await openShell(simon, "#mode=classic&seed=42");
  await simon.click("start");
  await simon.wait(4_900);
  await arrive();
  expect([await simon.phase(), await simon.number("countdown")]).toEqual(["countdown", 1]);
  await simon.wait(17);
  await expect.poll(() => simon.eyes.lit()).toEqual(["yellow"]);
});

test("if the app is over two seconds late, START is offered again and no game begins", async ({ simon }) => {
  const arrive = await openShell(simon);
  await simon.click("start");
  await simon.wait(5_001);
  await expect(simon.get("countdown")).toBeEmpty();
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  await simon.click("start");
  expect(await simon.number("countdown")).toBe(3);
  await simon.wait(5_001);
  await arrive();
  await simon.wait(10_000);
  expect(await simon.phase()).toBe("idle");
});

test("after a second the shell shows how far the download has got, and says when it stalls", async ({
  simon,
  page,
}) => {
  // The page gets the WebAssembly only up to the share of it that `deliver` has been given.
  await page.addInitScript(() => {
    const fetchWhole = fetch;
    window.fetch = async (url) => {
      const whole = await fetchWhole(url);
      const bytes = new Uint8Array(await whole.arrayBuffer());
      let sent = 0;
      const start = (stream) => {
        window.deliver = (share) => {
          const end = Math.ceil(bytes.length * share);
          stream.enqueue(bytes.slice(sent, end));
          sent = end;
          if (share === 1) stream.close();
        };
      };
      return new Response(new ReadableStream({ start }), { headers: whole.headers });
    };
  });
  const deliver = (share) => page.evaluate((share) => window.deliver(share), share);
  const words = wordsOf("en");
  const status = simon.get("loading").getByRole("status");
  const meter = page.getByRole("progressbar", { name: words["shell.loading"] });
  await page.goto("");
  await expect.poll(() => page.evaluate(() => "deliver" in window)).toBe(true);
  await simon.wait(999);
  await expect(simon.get("loading")).toBeHidden();
  await simon.wait(1);
  await expect(status).toHaveText(words["shell.loading"]);

  await simon.wait(10_000);
  await deliver(0.4);
  await expect(meter).toHaveJSProperty("value", 40);
  await expect(simon.get("loading")).toContainText("40%");
  await simon.wait(14_999);
  await expect(status).toHaveText(words["shell.loading"]);
  await simon.wait(1);
  await expect(status).toHaveText(words["shell.stalled"]);

  await deliver(0.75);
  await expect(status).toHaveText(words["shell.loading"]);
  await deliver(1);
  await simon.ready();
  await expect(simon.get("loading")).toHaveCount(0);
  expect(await simon.pendingTimers()).toBe(0);
});

test.describe("the instruction is the app's, in its place", () => {
  const veteran = storedGames([{}, {}, {}]);
  for (const [name, { tag = "en", locale = tag, size = [360, 640], stored, address }] of Object.entries({
    "on a phone": {},
    "on a desktop": { size: [1280, 800] },
    "in a window zoomed to 400%": { size: [341, 162] },
    "in Arabic, beside the board": { tag: "ar", size: [640, 540] },
    "in the language of Settings": {
      tag: "ja",
      locale: "de",
      stored: { "simon:settings": { v: 2, language: "ja" } },
    },
    "in the language of a region": { tag: "pt-BR", locale: "pt-PT" },
    "in English for Traditional Chinese": { locale: "zh-TW" },
    "after a first game": { stored: storedGames([{}]) },
    "above the switch of pace": { stored: veteran },
    "for a seed, which has no such switch": { stored: veteran, address: "#mode=classic&seed=42" },
  })) {
    test.describe(() => {
      test.use({ locale, viewport: { width: size[0], height: size[1] } });

      test(name, async ({ simon, page }) => {
        const heading = page.locator(".info-panel h2");
        const look = async () => ({
          places: (await boxes(page, ".info-panel h2, .info-panel .quiet, .start")).map(
            ({ name, ...box }) => box,
          ),
          root: await page.locator("html").evaluate(({ lang, dir }) => ({ lang, dir })),
        });
        await simon.storage.stockOnLoad(stored ?? {});
        const arrive = await openShell(simon, address);
        await expect(heading).toHaveText(wordsOf(tag)["intro.classic"]);
        const hints = await page.locator(".info-panel .quiet:visible").allTextContents();
        const before = await look();
        expect(before.root).toEqual({ lang: tag, dir: tag === "ar" ? "rtl" : "ltr" });
        await arrive();
        await expect(heading).toHaveText(wordsOf(tag)["intro.classic"]);
        for (const hint of hints) await expect(simon.get("hint")).toHaveText(hint);
        const after = await look();
        // A hint that the shell only keeps the room for has other words in the app.
        if (hints.length === 0) for (const { places } of [before, after]) places.splice(1, 1);
        expect(after).toEqual(before);
      });
    });
  }
});

test("the direction holds while the app fetches its language", async ({ simon, page }) => {
  await simon.storage.stockOnLoad({ "simon:settings": { v: 2, language: "ar" } });
  const request = new Promise((hold) => page.route("**/ar.json", hold));
  await page.goto("");
  await request;
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
});

test.describe("there is no instruction if the app will open on", () => {
  async function expectNone(simon, address) {
    await openShell(simon, address);
    await simon.wait(1_000);
    await expect(simon.get("loading")).toBeVisible();
    await expect(simon.page.locator(".info-panel h2")).toBeEmpty();
  }

  test("another mode", ({ simon }) => expectNone(simon, "#mode=daily"));

  test("a challenge", ({ simon }) => expectNone(simon, "#mode=classic&beat=3&seed=7"));

  test("a stored mode", async ({ simon }) => {
    await simon.storage.stockOnLoad({ "simon:settings": { v: 2, mode: "goal" } });
    await expectNone(simon);
  });

  test("a paused game", async ({ simon, page }) => {
    await simon.begin();
    await simon.player.play();
    await page.goto("about:blank");
    await expectNone(simon);
  });
});

test("another script's error is no failed download, and an early START keeps its countdown", async ({
  simon,
  page,
  errors,
}) => {
  const arrive = await openShell(simon);
  const failElsewhere = () => page.evaluate(() => reportError(new Error("An extension failed")));
  await failElsewhere();
  await expect(simon.get("start")).toHaveAttribute("aria-disabled", "false");
  await simon.click("start");
  await failElsewhere();
  await simon.wait(1_300);
  await expect(page.locator("#shell-end")).toBeEmpty();
  expect([await simon.phase(), await simon.number("countdown")]).toEqual(["countdown", 2]);

  await arrive();
  expect([await simon.phase(), await simon.number("countdown")]).toEqual(["countdown", 2]);
  expect(errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining("An extension failed")));
});

test("an early START in a tab that is then hidden waits for the player", async ({ simon }) => {
  const arrive = await openShell(simon);
  await simon.click("start");
  await simon.setHidden(true);
  await arrive();
  await simon.wait(60_000);
  await simon.setHidden(false);
  expect(await simon.phase()).toBe("paused");
  await simon.click("resume");
  expect(await simon.player.play()).toHaveLength(1);
});

test("no timer or frame is pending when idle, or paused or over once sound is suspended", async ({
  simon,
}) => {
  const pendingOnceSilent = async () => {
    await simon.ears.state("running");
    await simon.wait(13_000);
    await simon.ears.state("suspended");
    return simon.pendingTimers();
  };
  await simon.open();
  await simon.wait(100);
  expect(await simon.pendingTimers()).toBe(0);
  await simon.click("start");
  await simon.player.watch();
  expect(await simon.pendingTimers()).toBeGreaterThan(0);
  await simon.keyboard.press("p");
  expect(await pendingOnceSilent()).toBe(0);
  await simon.keyboard.press("p");
  await simon.player.play();
  await simon.player.slip();
  await simon.wait(4_000);
  expect(await simon.phase()).toBe("over");
  expect(await pendingOnceSilent()).toBe(0);
});

test("a pressed pad dips, comes up and goes dark with no frames in between", async ({ simon, page }) => {
  const lens = simon.pad("red").locator(".lens");
  const movingParts = () =>
    simon.pad("red").evaluate((pad) => {
      const animations = pad.getAnimations({ subtree: true });
      return animations.filter(({ effect }) => effect.getComputedTiming().activeDuration > 0).length;
    });
  await simon.open();
  await stopAnimations(page);
  await stepAnimations(page, 1_000);
  await simon.player.press("red");
  await expect(lens).toHaveCSS("scale", "0.95");
  expect(await movingParts()).toBe(0);
  await stepAnimations(page, 100);
  await expect(lens).toHaveCSS("scale", "none");
  await simon.wait(1_000);
  expect([await simon.eyes.lit(), await movingParts()]).toEqual([[], 0]);
});

test("a page that shows a streak or the Daily wakes once a minute, and for no frame", async ({
  simon,
  page,
}) => {
  const fired = () => page.evaluate(() => window.callbacks.fired);
  await simon.open("", { stored: storedGames([{ mode: "daily", day: "2026-01-19" }]) });
  for (const fragment of ["#mode=goal", "#mode=daily"]) {
    await simon.follow(fragment);
    await simon.wait(1_000);
    const before = await fired();
    await simon.wait(600_000);
    expect((await fired()) - before, fragment).toBe(10);
  }
});

test.describe("when the app arrives, the board does not move", () => {
  const replay = fixture("v1/links.json").replays.find(({ mode }) => mode.startsWith("encore")).fragment;
  const phone = { width: 360, height: 640 };
  for (const [name, { viewport = phone, address, settings }] of Object.entries({
    "on a phone": {},
    "on a desktop": { viewport: { width: 1280, height: 800 }, settings: { skin: "arcade" } },
    "above the plate of a link's mode": { address: "#mode=encore" },
    "above the plate of a replay": { address: replay },
    "above the plate of the saved mode": { settings: { mode: "1978-1-2" } },
    "when a link leaves a mode with a plate": { address: "#mode=daily", settings: { mode: "encore-0" } },
  })) {
    test(name, async ({ simon, page }) => {
      const places = () => boxes(page, ".board, .pad, .marks, .hub, .window, .start");
      await page.setViewportSize(viewport);
      const player = storedPlayers({ name: "", modes: [settings?.mode ?? "classic"] });
      await simon.storage.stockOnLoad({ ...player, "simon:settings": { v: 2, ...settings } });
      const arrive = await openShell(simon, address);
      const before = await places();
      expect(before).toHaveLength(13);
      await arrive();
      await expect(page.locator("#shell")).toHaveCount(0);
      expect(await places()).toEqual(before);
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

  test("when the download fails during the countdown of an early START", async ({ simon, page, errors }) => {
    const request = new Promise((hold) => page.route("**/*.wasm", hold));
    await page.goto("", { waitUntil: "commit" });
    await simon.click("start");
    await (await request).abort();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await simon.wait(3_000);
    await expect(simon.get("countdown")).toBeEmpty();
    await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
    await page.close();
    errors.length = 0;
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

test("the page asks for the app before its styles have arrived", async ({ request }) => {
  const page = await (await request.get("./")).text();
  const beforeStyles = page.slice(0, page.indexOf("<style"));
  expect(beforeStyles).toMatch(/<link rel="modulepreload".*fetch\("[^"]*\.wasm"/);
});
