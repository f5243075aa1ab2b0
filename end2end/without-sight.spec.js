// The keyboard and the live region, as a screen reader's user has them.

import { KEYS } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Presses Tab until the focus is on `testid`, and then Enter. */
async function operate(simon, testid) {
  for (let tabs = 0; (await simon.focused()) !== testid; tabs++) {
    expect(tabs, `Tab never reaches ${testid}`).toBeLessThan(40);
    await simon.keyboard.press("Tab");
  }
  await simon.keyboard.press("Enter");
}

test("a game is won with the keyboard and the live region's text alone", async ({ simon }) => {
  const hear = async (words) => {
    for (let strides = 0; strides < 20; strides++) {
      const speech = await simon.get("announcer").textContent();
      if (speech.includes(words)) return speech;
      await simon.wait(2_500);
    }
    throw new Error(`Never heard “${words}”`);
  };
  await simon.open("#mode=1978");
  await operate(simon, "open-settings");
  await simon.page.getByLabel("Announce colour names").press("Space");
  await simon.dialogs.close();
  await operate(simon, "start");
  for (let round = 1; round <= 8; round++) {
    const speech = await hear("Your turn");
    // Speech takes time, so the limit is lifted.
    await simon.wait(60_000);
    for (const name of speech.match(/Green|Red|Yellow|Blue/g))
      await simon.keyboard.press(KEYS[name.toLowerCase()]);
  }
  expect(await hear("won")).toBe("8 in a row. You won!");
});

test("the live region is brief, and silent while the game sounds", async ({ simon }) => {
  const announcer = simon.get("announcer");
  await simon.begin();
  await expect(announcer).toHaveRole("status");
  for (const [step, speech] of [
    [() => simon.wait(1_000), "Get ready"],
    [() => simon.wait(2_100), ""],
    [() => simon.wait(300), "Your turn"],
    [() => simon.player.play(), "Round 1 done."],
    [() => simon.player.slip(), ""],
    [() => simon.outcome(), "1 in a row. 7 more to level 1. Wrong pad"],
  ]) {
    await step();
    await expect(announcer).toHaveText(speech);
  }
});

test("the live region says that Encore has been switched on", async ({ simon }) => {
  await simon.open("#mode=encore");
  await expect(simon.get("announcer")).toHaveText("Switch on to play");
  await operate(simon, "power");
  await expect(simon.get("announcer")).toHaveText("Switched on. Press START.");
});

test("the focus is never lost as controls come and go", async ({ simon }) => {
  const leadsTo = async (control, next) => {
    await operate(simon, control);
    await expect(simon.get(next), `after ${control}`).toBeFocused();
  };
  await simon.open("#mode=party&add=9");
  await leadsTo("dismiss", "start");
  await leadsTo("start", "start");
  await simon.player.play();
  await simon.wait(1_000);
  await expect(simon.get("ready")).toBeFocused();
  await leadsTo("ready", "start");
  await leadsTo("pause", "resume");
  await leadsTo("quit", "start");
  await operate(simon, "more");
  await leadsTo("retry", "start");
  await leadsTo("pause", "resume");
  await leadsTo("resume", "start");

  // The result takes the pause button's place.
  await simon.follow("#mode=classic");
  await leadsTo("start", "start");
  await simon.get("pause").focus();
  await simon.player.loseAfter(1);
  await expect(simon.get("start")).toBeFocused();
  await operate(simon, "more");
  await leadsTo("watch", "start");
});

test("each dialog takes the focus and gives it back", async ({ simon, page }) => {
  await simon.begin();
  await simon.player.loseAfter(1);
  const openers = ["open-scores", "open-help", "open-settings", "open-modes"];
  for (const opener of [...openers, "share"]) {
    await operate(simon, opener);
    await expect(page.locator("dialog :focus, dialog:focus"), opener).toBeVisible();
    // Naming the player redraws the result, and the button that opened the dialog is part of it.
    if (!openers.includes(opener)) await page.getByLabel("Your name").fill(opener);
    await simon.dialogs.close();
    await expect(simon.get(opener)).toBeFocused();
  }

  await simon.click("start");
  await operate(simon, "open-settings");
  await operate(simon, "erase");
  await expect(simon.get("erase-cancel")).toBeFocused();
  await operate(simon, "erase-confirm");
  await expect(simon.get("erase")).toBeFocused();
  await operate(simon, "close");
  await expect(simon.get("open-settings")).toBeFocused();
});

test("a newcomer is told of the spoken colours, and can switch them on there", async ({ simon }) => {
  await simon.open("#mode=classic&seed=42");
  await expect(simon.get("start")).toHaveAccessibleDescription(/Announce colour names/);
  expect(await simon.page.locator("main").ariaSnapshot()).not.toMatch(/Round|Pressed/);
  await operate(simon, "speech-offer");
  await simon.keyboard.press("Enter");
  await simon.player.watch();
  await expect(simon.get("announcer")).toHaveText("Yellow. Your turn");
});

test("the keyboard reaches what is under More, a drill and the way back", async ({ simon }) => {
  await simon.begin();
  await simon.player.loseAfter(1);
  await operate(simon, "more");
  await operate(simon, "switch-pace");
  expect(await simon.fragment()).toBe("#mode=classic&pace=quick");
  await expect(simon.get("start")).toBeFocused();
  await simon.keyboard.press("Enter");
  await simon.player.loseAfter(1);
  await operate(simon, "practise");
  await expect(simon.get("announcer")).toHaveText("Hum it. A tune is easier to remember.");
  await simon.keyboard.press("p");
  await operate(simon, "back");
  expect(await simon.fragment()).toBe("#mode=classic&pace=quick");
});

test("after a click on POWER, Enter starts Encore", async ({ simon }) => {
  await simon.open("#mode=encore");
  await simon.click("power");
  await simon.keyboard.press("Enter");
  expect(await simon.phase()).toBe("countdown");
  await expect(simon.get("board")).toHaveCSS("outline-style", "solid");
});

test("the live region confirms the offer of spoken colours, and M", async ({ simon }) => {
  const announcer = simon.get("announcer");
  await simon.open();
  await operate(simon, "speech-offer");
  await expect(announcer).toHaveText("“Announce colour names” is on");
  for (const speech of ["Sound off", "Sound on"]) {
    await simon.keyboard.press("m");
    await expect(announcer).toHaveText(speech);
  }
  await simon.keyboard.press("Enter");
  await expect(announcer).toHaveText("Get ready");
});
