// What real browsers and devices do to a page. docs/browsers.md says which of these are stand-ins.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SITE } from "../tools/site.js";
import { connectGamepad, fitShareSheet, remove, touchScreen } from "./support/devices.js";
import { actAsChatApp, actAsIphone, fitWakeLock, forgetCss, translate } from "./support/quirks.js";
import { padMeter, wearSkin } from "./support/screen.js";
import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const BY_EAR = "#mode=twist&twist=ear";

test("a translated page says all that an untranslated one does", async ({ simon, newProfile }) => {
  const translated = await newProfile();
  await translate(translated.page);
  const press = (it, selector) => it.page.locator(selector).dispatchEvent("click");
  const clicks = (...testids) => testids.map((testid) => (it) => press(it, `[data-testid=${testid}]`));
  const games = [{ score: 3, longest: 2 }, {}, { mode: "leap", score: 7, longest: 12 }];
  const steps = [
    (it) => it.open("#mode=classic&by=Ann&beat=7&seed=42", { stored: storedGames(games) }),
    (it) => it.follow("#mode=classic&by=Bob&tally=1-2&last=11-9&beat=1&seed=42"),
    ...clicks("accept"),
    (it) => it.player.play(2),
    ...clicks("pause", "resume"),
    (it) => it.player.loseAfter(0),
    ...clicks("share"),
    (it) => it.page.getByLabel("Your name").fill("Cleo"),
    ...clicks("close", "more", "watch", "pause", "quit", "open-scores"),
    (it) => it.dialogs.current.getByRole("combobox").selectOption({ label: "Leap" }),
    (it) => press(it, "[data-testid=share-stored]"),
    ...clicks("close", "open-settings", "key-0"),
    (it) => it.keyboard.press("u"),
    ...clicks("open-players", "add-player"),
    (it) => it.get("player-name").fill("Dan"),
    (it) => it.keyboard.press("Enter"),
    ...clicks("edit-player", "remove-player"),
    (it) => it.dialogs.current.getByLabel("Name", { exact: true }).fill("Dana"),
    (it) => press(it, "[data-player=Cleo]"),
    ...clicks("close", "open-help", "close", "open-modes"),
    (it) => press(it, "[data-mode=twist]"),
    (it) => press(it, "[value=bounce]"),
    ...clicks("done"),
    (it) => it.follow("#mode=party&players=3&lives=2&add=9"),
    (it) => it.page.getByLabel("Player 2").fill("Dana"),
    ...clicks("start"),
    (it) => it.player.slip(),
    (it) => it.wait(3_000),
    (it) => it.follow("#mode=encore"),
    ...clicks("power", "start"),
    (it) => it.player.play(),
    (it) => it.follow("#mode=daily"),
    ...clicks("start"),
    (it) => it.player.loseAfter(1),
  ];
  const words = (it) => it.page.evaluate(() => document.body.textContent);
  for (const [index, step] of steps.entries()) {
    // The two pages share a clock's time and a source of chance, so they play the same games.
    await Promise.all([step(simon), step(translated)]);
    expect(await words(translated), `after step ${index}`).toBe(await words(simon));
  }
  await expect(translated.get("reached").locator("font")).toHaveText("1");
});

test("in forced dark mode a lit pad is brighter than an unlit one, in each skin", async ({ simon, page }) => {
  const light = (lit) =>
    page.locator("button[data-pad]").evaluateAll((pads, lit) => {
      for (const pad of pads) pad.dataset.lit = lit;
    }, lit);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.setViewportSize({ width: 568, height: 320 });
  await simon.begin();
  for (const skin of ["disc", "arcade", "neon"]) {
    await wearSkin(page, skin);
    const meter = await padMeter(page);
    await light(false);
    const unlit = Object.values(await meter());
    await light(true);
    const lit = Object.values(await meter());
    const contrasts = lit.map((level, pad) => (level + 0.05) / (unlit[pad] + 0.05));
    expect(Math.min(...contrasts), skin).toBeGreaterThan(3);
  }
});

test("on an AZERTY keyboard that the browser does not name, each hint is true", async ({ simon, page }) => {
  const type = (code, key) => page.locator("body").dispatchEvent("keydown", { code, key });
  const hint = simon.pad("green").locator(".marks");
  await remove(page, "Navigator", "keyboard");
  await simon.open();
  await expect(hint).toHaveAttribute("data-key", "1");
  await type("KeyQ", "a");
  await expect(hint).toHaveAttribute("data-key", "A");
  await type("Semicolon", "m");
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current).toContainText(/The keys A, 2, 3, 4 press.*P pauses and M mutes/);
});

test("Help lists the keys as they are set, and none that are off", async ({ simon }) => {
  await simon.open("", { settings: { keys: ["KeyU", "KeyI", "KeyJ", "KeyK"] } });
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current).toContainText("The keys U, I, J, K press");
  await simon.dialogs.close();
  await simon.dialogs.changeSettings({ keys: false });
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current).toContainText("Enter or Space starts");
  await expect(simon.dialogs.current).not.toContainText(/The keys|mutes/);
});

test("autofill's key events, which have no key, do nothing", async ({ simon, errors }) => {
  const autofill = (field) =>
    field.evaluate((field) => {
      for (const name of ["keydown", "keyup"]) field.dispatchEvent(new Event(name, { bubbles: true }));
    });
  await simon.open("#mode=party");
  await autofill(simon.page.getByRole("textbox").first());
  await autofill(simon.page.locator("body"));
  expect(await simon.phase()).toBe("idle");
  expect(errors).toEqual([]);
  await simon.keyboard.press("Enter");
  expect(await simon.phase()).toBe("countdown");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger that slips on the board's body is not taken for a scroll", async ({ simon, page }) => {
    await simon.open();
    await page.evaluate(() => {
      for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (window.ending = name));
    });
    const touch = await touchScreen(page);
    /** The browser cancels a pointer once it takes the gesture for its own. */
    const slideDownFrom = async (x, y) => {
      for (const distance of [0, 40, 80]) await touch({ id: 0, x, y: y + distance });
      await touch();
      return page.evaluate(() => window.ending);
    };
    const { x, y, width, height } = await simon.get("board").boundingBox();
    expect(await slideDownFrom(x + width / 2, y + height / 10)).toBe("pointerup");
    expect(await slideDownFrom(5, y + height / 10)).toBe("pointercancel");
  });
});

test("a desktop gets no phone's settings", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.open("settings");
  await expect(simon.dialogs.current).not.toContainText(/Vibration|Silent mode|Home Screen/);
});

test("the screen stays on while a game runs, and not while it waits", async ({ simon, page }) => {
  const locks = await fitWakeLock(page);
  const expectLocks = async (count, action) => {
    await action;
    await expect.poll(locks).toBe(count);
  };
  await expectLocks(0, simon.open());
  await expectLocks(1, simon.click("start"));
  await expectLocks(0, simon.click("pause"));
  await expectLocks(1, simon.click("resume"));
  await expectLocks(0, simon.setHidden(true));
  await simon.setHidden(false);
  await expectLocks(1, simon.click("resume"));
  await expectLocks(1, simon.player.watch());
  await expectLocks(0, simon.until("over"));

  await simon.follow("#mode=goal");
  await expectLocks(1, simon.click("start"));
  const sequence = await simon.player.watch();
  await expectLocks(0);
  await page.evaluate(() => Object.assign(window, { isBatteryLow: true }) && null);
  await simon.player.press(...sequence);
  await expectLocks(0, simon.player.play());
});

test("the browser is asked to keep the scores once, as the fifth game ends", async ({ simon, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests < 0;
  });
  const requests = () => page.evaluate(() => window.requests);
  await simon.begin("", { stored: storedGames([{}, {}, {}]) });
  const counts = [];
  for (let game = 4; game <= 6; game++) {
    if (game > 4) await simon.click("again");
    await simon.player.loseAfter(1);
    counts.push(await requests());
  }
  await simon.reload();
  expect([...counts, await requests()]).toEqual([0, 1, 1, 0]);
});

test("a game plays without a wake lock or lasting storage", async ({ simon, page }) => {
  for (const api of ["wakeLock", "storage"]) await remove(page, "Navigator", api);
  await simon.begin("", { stored: storedGames([{}, {}, {}, {}, {}]) });
  await simon.player.loseAfter(1);
  expect(await simon.number("score")).toBe(1);
});

test("By ear pauses when the sound is interrupted, and goes on when it is back", async ({ simon, page }) => {
  await simon.begin(BY_EAR);
  await simon.ears.ready();
  await page.evaluate(() => window.ear.context.suspend());
  await simon.wait(10_000);
  expect(await simon.phase()).toBe("paused");
  await expect(simon.get("notice")).toContainText("which has stopped");
  await simon.click("resume");
  await expect.poll(() => page.evaluate(() => window.ear.context.state)).toBe("running");
  await simon.until("listening");
});

test("a gamepad whose buttons could be anywhere is ignored", async ({ simon, page }) => {
  await simon.open();
  const gamepad = await connectGamepad(simon);
  await page.evaluate(() => Object.assign(window.gamepad, { mapping: "" }));
  await gamepad.press(9);
  expect(await simon.phase()).toBe("idle");
  await expect(simon.get("gamepad")).toBeEmpty();
});

test("in a chat app's browser with no storage, a game plays and its link can be copied by hand", async ({
  simon,
  page,
}) => {
  await actAsChatApp(page);
  await simon.storage.block({ isWebView: true });
  await simon.open("#mode=classic");
  await expect(simon.get("notice")).toContainText("blocks storage");
  await simon.click("start");
  await simon.player.loseAfter(2);
  await simon.click("share");
  await simon.get("copy").first().click();
  await expect(simon.get("share-status")).toContainText(/Copying failed.*#mode=classic.*beat=3/s);
  await expect(simon.get("share-status")).not.toHaveCSS("user-select", "none");
});

test.describe("on an iPhone", () => {
  test("Settings tells of Silent mode and of keeping scores", async ({ simon, page }) => {
    await actAsIphone(page);
    await simon.open();
    await simon.dialogs.open("settings");
    await expect(simon.dialogs.current).toContainText(/Silent mode mutes.*Home Screen.*starts empty/);
  });

  test("only By ear overrides Silent mode, and only with the sound on", async ({ simon, page }) => {
    const type = () => page.evaluate(() => navigator.audioSession.type);
    await actAsIphone(page);
    await simon.open(BY_EAR);
    await expect.poll(type).toBe("playback");
    await simon.click("mute");
    await expect.poll(type).toBe("auto");
    await simon.follow("#mode=classic");
    await simon.click("mute");
    expect(await type()).toBe("auto");
  });

  test("sound is heard again after the page was in the background", async ({ simon, page }) => {
    const audioClock = () => page.evaluate(() => window.ear.context.currentTime);
    await actAsIphone(page);
    await simon.begin(BY_EAR);
    await simon.ears.ready();
    await simon.setHidden(true);
    await simon.setHidden(false);
    await simon.click("resume");
    await expect.poll(audioClock).toBeGreaterThan((await audioClock()) + 0.05);
    await simon.until("listening");
    await simon.keyboard.down("q");
    expect(await simon.ears.level()).toBeGreaterThan(0.01);
  });

  test("the installed app exports through the share sheet, or else downloads", async ({ simon, page }) => {
    await actAsIphone(page, { installed: true });
    await simon.open();
    await simon.dialogs.open("settings");
    await expect(simon.dialogs.current).not.toContainText("Home Screen");
    const shared = await fitShareSheet(page);
    await simon.click("export-json");
    expect(await shared()).toEqual([[{ name: "simon-2026-01-20.json", type: "application/json" }]]);
    await fitShareSheet(page, "NotAllowedError");
    expect((await simon.dialogs.download("export-json")).name).toBe("simon-2026-01-20.json");
  });
});

test.describe("a browser that is too old", () => {
  // The security policy has the digest of the true styles.
  test.use({ bypassCSP: true });

  test("is told so, and can still reach Settings to export", async ({ simon, page }) => {
    await forgetCss(page, "has(");
    await simon.open();
    await expect(page.getByText("too old")).toBeInViewport();
    await simon.dialogs.open("settings");
  });

  test("is told its age, and not to check its connection", async ({ page, errors }) => {
    await page.route("**/simon*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "?" }));
    await page.route("**/*.wasm", (route) => route.abort());
    await forgetCss(page, "1lh");
    await page.goto("");
    await expect(page.getByText("too old")).toBeVisible();
    await expect(page.locator("#shell-end")).toContainText("connection");
    await expect(page.locator("#shell-end")).toBeHidden();
    await page.close();
    errors.length = 0;
  });
});

test("a page opened from a file says that it needs a server", async ({ page, errors }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("cannot run from a file");
  await expect(page.getByText("too old")).toBeHidden();
  await page.close();
  // The browser logs each file that it refuses.
  errors.length = 0;
});
