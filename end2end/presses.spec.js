// One physical press is one press, whatever the device.

import { anotherPad } from "../tools/drive/watch-pads.js";
import { BUTTONS, connectGamepad, touchScreen } from "./support/devices.js";
import { PITCHES } from "./support/ears.js";
import { KEYS, PADS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

/** It opens red, red, yellow, so a press that counted twice would score. */
const TWO_REDS = "#mode=classic&seed=0";

async function playAndRestart(simon, { start, press }) {
  await simon.open("#mode=classic&seed=42");
  await start();
  await simon.player.play(2, press);
  await press(anotherPad((await simon.player.watch())[0]));
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["lost", 3]);
  await start();
  expect(await simon.phase()).toBe("countdown");
}

test("a mouse alone plays a game and starts another", ({ simon }) =>
  playAndRestart(simon, { start: () => simon.click("start"), press: (pad) => simon.pad(pad).click() }));

test("Enter and Q, W, A, S alone play a game and start another", ({ simon }) =>
  playAndRestart(simon, {
    start: () => simon.keyboard.press("Enter"),
    press: (pad) => simon.keyboard.press(KEYS[pad]),
  }));

test("Space and 1, 2, 3, 4 alone play a game and start another", ({ simon }) =>
  playAndRestart(simon, {
    start: () => simon.keyboard.press("Space"),
    press: (pad) => simon.keyboard.press(`${PADS.indexOf(pad) + 1}`),
  }));

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("touch alone plays a game and starts another", ({ simon }) =>
    playAndRestart(simon, { start: () => simon.get("start").tap(), press: (pad) => simon.pad(pad).tap() }));

  test("with a thumb resting on the screen, a tap on START, a pad or Pause counts once", async ({
    simon,
    page,
  }) => {
    await simon.open(TWO_REDS);
    const touch = await touchScreen(page);
    const thumb = { id: 0, x: 2, y: 500 };
    const tap = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      await touch(thumb, { id: 1, x: x + width / 2, y: y + height / 2 });
      await touch(thumb);
    };
    await touch(thumb);
    await tap(simon.get("start"));
    await simon.player.play();
    await simon.player.watch();
    await tap(simon.pad("red"));
    await tap(simon.get("pause"));
    await tap(simon.get("mute"));
    await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
    expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 2]);
  });

  test("contextmenu is cancelled under a finger on a pad out of turn, and not after a right click", async ({
    simon,
    page,
  }) => {
    const opensMenu = () =>
      simon
        .pad("red")
        .evaluate((pad) => pad.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true })));
    await simon.begin();
    await simon.wait(3_100);
    const { x, y, width, height } = await simon.pad("red").boundingBox();
    const touch = await touchScreen(page);
    await touch({ id: 0, x: x + width / 2, y: y + height / 2 });
    await expect.poll(opensMenu).toBe(false);
    await touch();
    await simon.pad("red").click({ button: "right" });
    expect(await opensMenu()).toBe(true);
  });

  test("Ignore double taps drops the bounce of a finger, a key and a gamepad's button", async ({ simon }) => {
    await simon.open(TWO_REDS);
    await simon.dialogs.changeSettings({ "ignore-double-taps": true });
    const gamepad = await connectGamepad(simon);
    await simon.get("start").tap();
    await simon.player.play();
    for (const [device, pressRed] of Object.entries({
      finger: () => simon.pad("red").tap(),
      key: () => simon.keyboard.press(KEYS.red),
      gamepad: () => gamepad.press(BUTTONS.right),
    })) {
      const [, , ...rest] = await simon.player.watch();
      await pressRed();
      await simon.wait(50);
      await pressRed();
      expect(await simon.number("progress"), device).toBe(1);
      await simon.wait(150);
      await pressRed();
      expect(await simon.number("progress"), device).toBe(2);
      for (const pad of rest) {
        await simon.wait(150);
        await simon.player.press(pad);
      }
    }
    expect(await simon.number("score")).toBe(10);
  });

  test("two quick taps are two presses, seen and heard, with no zoom", async ({ simon, page }) => {
    await simon.begin(TWO_REDS);
    await simon.player.play();
    await simon.player.watch();
    const before = (await simon.ears.tones()).length;
    await page.evaluate(() => {
      window.dips = 0;
      document.querySelector("[data-pad=red]").addEventListener("animationstart", () => window.dips++);
    });
    for (const taps of [1, 2]) {
      await simon.pad("red").tap();
      await expect.poll(() => page.evaluate(() => window.dips)).toBe(taps);
      await simon.wait(100);
    }
    expect(await simon.number("score")).toBe(3);
    expect((await simon.ears.pitches()).slice(before)).toEqual([PITCHES.red, PITCHES.red]);
    await expect(simon.pad("red")).toHaveCSS("touch-action", /none|manipulation/);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

for (const key of ["w", "Enter", "Space"]) {
  test(`holding ${key} on a focused pad is one press`, async ({ simon }) => {
    await simon.begin(TWO_REDS);
    await simon.player.play();
    await simon.player.watch();
    await simon.pad("red").focus();
    for (let repeat = 0; repeat < 4; repeat++) {
      await simon.keyboard.down(key);
      await simon.wait(200);
    }
    expect(await simon.eyes.lit()).toEqual(["red"]);
    await simon.keyboard.up(key);
    await expect(simon.get("progress")).toHaveText("Pressed 1 of 2");
    expect(await simon.eyes.lit()).toEqual([]);
  });
}

test("a held tone stops on release outside the pad, on pointercancel and on blur", async ({
  simon,
  page,
}) => {
  await simon.open();
  for (const letGo of [
    () => page.mouse.move(2, 2).then(() => page.mouse.up()),
    () => simon.pad("green").dispatchEvent("pointercancel", { pointerId: 1 }),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ]) {
    await simon.pad("green").hover();
    await page.mouse.down();
    await simon.wait(500);
    expect(await simon.ears.held()).toEqual([PITCHES.green]);
    await letGo();
    expect([await simon.ears.held(), await simon.eyes.lit()]).toEqual([[], []]);
    await page.mouse.up();
  }
});

test("input meant for the browser presses nothing and is left to the browser", async ({ simon, page }) => {
  await simon.begin(TWO_REDS);
  await simon.player.watch();
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.cancelled.push(event.code));
  });
  for (const keys of ["Control+a", "Meta+s", "Alt+q", "Control+2", "Meta+p"])
    await simon.keyboard.press(keys);
  await simon.pad("red").click({ button: "right" });
  await simon.pad("red").click({ button: "middle" });
  expect([await simon.phase(), await simon.number("score")]).toEqual(["listening", 0]);
  await simon.keyboard.press("w");
  expect(await page.evaluate(() => window.cancelled)).toEqual(["KeyW"]);
});

test("Enter on another control works that control and starts nothing", async ({ simon }) => {
  await simon.open();
  await simon.get("mute").press("Enter");
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
  expect(await simon.phase()).toBe("idle");
});
