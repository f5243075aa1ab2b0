// A press that comes again within 100 ms of its release, on controls other than the pads.

import { BUTTONS, connectGamepad, D_PAD } from "./support/devices.js";
import { expect, test } from "./support/test.js";

/** Does `press` twice, `gap` milliseconds apart, and then waits until a next press would be no bounce. */
async function twice(simon, press, gap = 50) {
  await press();
  await simon.wait(gap);
  await press();
  await simon.wait(1_000);
}

async function tapTwice(simon, control, gap) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await twice(simon, () => simon.page.mouse.click(x + width / 2, y + height / 2), gap);
}

async function openSteady(simon) {
  await simon.open();
  await simon.dialogs.changeSettings({ "ignore-double-taps": true });
  await simon.wait(1_000);
}

test("Ignore double taps ignores a bounce on itself, and other switches do only while it is on", async ({
  simon,
}) => {
  const steady = simon.dialogs.field("ignore-double-taps");
  const symbols = simon.dialogs.field("symbols");
  const labelOfSymbols = simon.page.locator("label:has([name=symbols])");
  await simon.open();
  await simon.dialogs.open("settings");
  await tapTwice(simon, symbols);
  await expect(symbols).toBeChecked();
  await tapTwice(simon, steady);
  await expect(steady).toBeChecked();

  await tapTwice(simon, labelOfSymbols, 100);
  await expect(symbols).not.toBeChecked();
  await tapTwice(simon, labelOfSymbols, 101);
  await expect(symbols).not.toBeChecked();
  await twice(simon, () => symbols.press("Space"));
  await expect(symbols).toBeChecked();
  await twice(simon, () => symbols.evaluate((input) => input.click()));
  await expect(symbols).not.toBeChecked();

  await twice(simon, () => steady.press("Space"));
  await expect(steady).not.toBeChecked();
});

test("a bounce is timed from the release to the next press, however long that is held", async ({
  simon,
  page,
}) => {
  await openSteady(simon);
  await simon.get("mute").hover();
  await twice(simon, async () => {
    await page.mouse.down();
    await simon.wait(300);
    await page.mouse.up();
  });
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
});

test("a bouncing tap does not reach what the first tap put there", async ({ simon }) => {
  await openSteady(simon);
  await tapTwice(simon, simon.get("open-help"));
  await expect(simon.dialogs.current).toBeVisible();
});

test("a bouncing P pauses, M mutes, and Enter on Quit starts nothing", async ({ simon }) => {
  await openSteady(simon);
  await simon.click("start");
  await simon.player.play();
  await twice(simon, () => simon.keyboard.press("p"));
  expect(await simon.phase()).toBe("paused");
  await twice(simon, () => simon.keyboard.press("m"));
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
  await simon.get("quit").focus();
  await twice(simon, async () => {
    await simon.keyboard.press("Enter");
    await expect(simon.get("start")).toBeFocused();
  });
  expect(await simon.phase()).toBe("over");
});

test("without the setting, a quick second P resumes", async ({ simon }) => {
  await simon.begin();
  await twice(simon, () => simon.keyboard.press("p"));
  expect(await simon.phase()).toBe("countdown");
});

test("typing, Tab and the arrows never bounce", async ({ simon }) => {
  await openSteady(simon);
  await simon.get("open-scores").focus();
  await twice(simon, () => simon.keyboard.press("Tab"));
  expect(await simon.focused()).toBe("open-settings");
  await simon.keyboard.press("Enter");
  const name = simon.dialogs.current.getByRole("textbox").first();
  await name.pressSequentially("Emma  Popp");
  await expect(name).toHaveValue("Emma  Popp");
  await simon.dialogs.field("skin", "disc").focus();
  await twice(simon, () => simon.keyboard.press("ArrowRight"));
  await expect(simon.dialogs.field("skin", "neon")).toBeChecked();
});

test("a gamepad's bouncing Start pauses, and its D-pad never bounces in a dialog", async ({ simon }) => {
  await openSteady(simon);
  const gamepad = await connectGamepad(simon);
  await simon.click("start");
  await twice(simon, () => gamepad.press(BUTTONS.start));
  expect(await simon.phase()).toBe("paused");

  await simon.dialogs.open("settings");
  const volume = simon.dialogs.field("volume");
  await volume.focus();
  const step = Number(await volume.getAttribute("step"));
  await twice(simon, () => gamepad.press(D_PAD.right));
  await expect(volume).toHaveValue(`${70 + 2 * step}`);
});
