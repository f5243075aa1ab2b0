// Playing with a simulated gamepad and nothing else.

import { BUTTONS, connectGamepad, D_PAD } from "./support/devices.js";
import { PITCHES } from "./support/ears.js";
import { expect, test } from "./support/test.js";

const FACE = { green: BUTTONS.bottom, red: BUTTONS.right, yellow: BUTTONS.top, blue: BUTTONS.left };
const ARROWS = { green: D_PAD.down, red: D_PAD.right, yellow: D_PAD.up, blue: D_PAD.left };

test("a gamepad starts, plays, pauses, quits and plays again", async ({ simon }) => {
  await simon.open("#mode=classic&seed=0");
  await expect(simon.get("gamepad")).toBeEmpty();
  const gamepad = await connectGamepad(simon);
  await expect(simon.get("gamepad")).toBeVisible();
  await expect(simon.pad("green").locator(".marks")).toHaveAttribute("data-gamepad", "↓");

  await gamepad.press(BUTTONS.start);
  await simon.player.play(2, (pad) => gamepad.press(FACE[pad]));
  await gamepad.press(BUTTONS.start);
  expect(await simon.phase()).toBe("paused");
  await gamepad.press(BUTTONS.start);
  await simon.player.play(1, (pad) => gamepad.press(ARROWS[pad]));
  await gamepad.press(BUTTONS.start);
  await gamepad.press(BUTTONS.select);
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["ended", 6]);

  for (const [pad, button] of [...Object.entries(FACE), ...Object.entries(ARROWS)]) {
    await gamepad.press(button);
    expect(await simon.eyes.lit()).toEqual([pad]);
  }
  await gamepad.press(BUTTONS.start);
  expect(await simon.phase()).toBe("countdown");
});

test("a held button is one press, and unplugging stops its tone and the polling", async ({ simon }) => {
  await simon.open("#mode=encore");
  const gamepad = await connectGamepad(simon);
  await gamepad.press(BUTTONS.start);
  expect(await simon.phase()).toBe("idle");

  await simon.follow("#mode=classic");
  await gamepad.hold(FACE.red);
  await simon.wait(1_000);
  expect(await simon.ears.tones()).toMatchObject([{ hertz: PITCHES.red, open: true }]);
  await gamepad.unplug();
  expect([await simon.ears.held(), await simon.eyes.lit()]).toEqual([[], []]);
  // Muting ends the wait for sound to be suspended.
  await simon.click("mute");
  await expect.poll(() => simon.pendingTimers()).toBe(0);
  await expect(simon.get("gamepad")).toBeEmpty();
});

test("unplugging the gamepad pauses the game", async ({ simon }) => {
  await simon.open();
  const gamepad = await connectGamepad(simon);
  await gamepad.press(BUTTONS.start);
  await simon.player.play();
  await gamepad.unplug();
  await simon.wait(60_000);
  expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 1]);
});

test("a gamepad works the picker and Settings", async ({ simon, page }) => {
  await simon.open();
  const gamepad = await connectGamepad(simon);
  const moveTo = async (selector, button = D_PAD.down) => {
    for (let moves = 0; (await page.locator(`${selector}:focus`).count()) === 0; moves++) {
      expect(moves, `The gamepad never reaches ${selector}`).toBeLessThan(30);
      await gamepad.press(button);
    }
  };
  await gamepad.press(BUTTONS.select);
  for (const control of ["[data-mode=goal]", "[name=to][value='20']", "[data-testid=done]"]) {
    await moveTo(control);
    await gamepad.press(BUTTONS.bottom);
  }
  expect([await simon.fragment(), await simon.phase()]).toEqual(["#mode=goal&to=20", "idle"]);

  await moveTo("[data-testid=open-settings]", BUTTONS.leftBumper);
  await gamepad.press(BUTTONS.rightTrigger);
  await moveTo("[name=skin][value=neon]");
  await gamepad.press(BUTTONS.bottom);
  await moveTo("[name=volume]");
  await gamepad.press(D_PAD.left);
  await gamepad.press(BUTTONS.right);
  await expect(simon.dialogs.current).toBeHidden();
  const settings = JSON.parse((await simon.storage.all())["simon:settings"]);
  expect(settings).toMatchObject({ skin: "neon", volume: 65 });
});

test("a gamepad reaches every action of a result", async ({ simon }) => {
  await simon.begin("#mode=practice&to=1");
  const gamepad = await connectGamepad(simon);
  const operate = async (testid) => {
    for (let steps = 0; (await simon.focused()) !== testid; steps++) {
      expect(steps, `the bumper never reaches ${testid}`).toBeLessThan(25);
      await gamepad.press(BUTTONS.leftBumper);
    }
    await gamepad.press(BUTTONS.rightTrigger);
  };
  await simon.player.play();
  await simon.until("over");
  await operate("next");
  expect([await simon.phase(), await simon.fragment()]).toEqual(["countdown", "#mode=practice&to=4"]);
  await simon.player.play();
  await gamepad.press(BUTTONS.start);
  await gamepad.press(BUTTONS.select);
  await operate("more");
  await operate("play-daily");
  expect(await simon.fragment()).toBe("#mode=daily");
});

test("a gamepad is ignored while another window has the focus, and its focus shows after a click", async ({
  simon,
  page,
}) => {
  await simon.open("#mode=daily");
  const gamepad = await connectGamepad(simon);
  await simon.click("open-help");
  await simon.click("close");
  await gamepad.press(BUTTONS.rightBumper);
  await expect(page.locator(":focus-visible")).toHaveAttribute("data-testid", "open-settings");

  // Playwright's pages always have the focus, so the page is told otherwise.
  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }) && null);
  await gamepad.press(BUTTONS.start);
  expect(await simon.phase()).toBe("idle");
});
