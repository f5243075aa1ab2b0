// Back, Forward and dialogs, with the browser's real history.

import { expect, test } from "./support/test.js";

/** Takes each step, and checks which mode it leads to and that no dialog is open there. */
async function walk(simon, ...steps) {
  for (const [step, mode] of steps) {
    await simon.page[step]();
    await expect(simon.get("open-modes"), `${step} to ${mode}`).toContainText(mode);
    await expect(simon.dialogs.current).toBeHidden();
  }
}

/** Does several things in one task, so that each comes before the browser has gone back for the last. */
function atOnce(simon, ...actions) {
  return simon.page.evaluate((actions) => {
    for (const action of actions) {
      if (action.startsWith("#")) location.hash = action;
      else document.querySelector(`[data-testid=${action}]`).click();
    }
  }, actions);
}

/** Resolves once the browser has left the step of a dialog that was closed. */
function settled(simon) {
  return expect.poll(() => simon.page.evaluate(() => history.state)).toBeNull();
}

test("Back closes a dialog and changes nothing else", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.chooseMode("span");
  await simon.click("start");
  for (const dialog of ["scores", "help", "settings", "modes"]) {
    await simon.dialogs.open(dialog);
    if (dialog === "settings") await simon.click("open-players");
    if (dialog === "modes") await simon.dialogs.pick("goal");
    await walk(simon, ["goBack", "Span"]);
    expect(await simon.phase()).toBe("paused");
  }
  await walk(simon, ["goBack", "Classic"]);
});

test("a dialog that is closed by its button or Escape leaves no step", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.chooseMode("span");
  for (const close of [() => simon.click("close"), () => simon.dialogs.close()]) {
    await simon.dialogs.open("help");
    await close();
    await settled(simon);
  }
  await walk(simon, ["goBack", "Classic"]);
});

test("a reload with a dialog open leaves no step that does nothing", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.chooseMode("span");
  await simon.dialogs.open("help");
  await simon.reload();
  await settled(simon);
  await walk(simon, ["goBack", "Classic"]);
});

test("a dialog that opens as another closes stays open, and Back closes it", async ({ simon, page }) => {
  await simon.open();
  await simon.dialogs.chooseMode("span");
  await simon.dialogs.open("help");
  const wentBack = page.waitForEvent("framenavigated");
  await atOnce(simon, "close", "open-settings");
  await wentBack;
  await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();
  await expect(simon.dialogs.current).toHaveAccessibleName("Settings");
  await walk(simon, ["goBack", "Span"], ["goBack", "Classic"]);
});

for (const [way, action] of Object.entries({ "a button": "open-daily", "a link": "#mode=daily" })) {
  test(`a mode that ${way} opens as a dialog closes stays open`, async ({ simon, page }) => {
    await simon.open();
    await simon.dialogs.open("help");
    await atOnce(simon, "close", action);
    // Nothing signals that the browser has dropped a step back, so it is given real time to take it.
    await page.waitForTimeout(500);
    await expect(simon.get("open-modes")).toHaveText("Daily");
    expect(await simon.fragment()).toBe("#mode=daily");
    await walk(simon, ["goBack", "Classic"]);
  });
}
