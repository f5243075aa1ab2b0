// Ordinary things to do that could cost a player a game, a name or their place on the page.

import { storedPlayers } from "./support/people.js";
import { expect, test } from "./support/test.js";

test("a name typed in Share or in Settings shows on the games already played", async ({ simon, page }) => {
  const nameOnTop = async () => {
    await simon.dialogs.open("scores");
    const [{ text }] = await simon.dialogs.rows("high-scores");
    await simon.dialogs.close();
    return text;
  };
  await simon.begin();
  await simon.player.loseAfter(1);
  for (const [button, name] of Object.entries({ share: "Bob", "open-settings": "Cleo" })) {
    await simon.click(button);
    await page.getByLabel("Your name").fill(name);
    await simon.dialogs.close();
    expect(await nameOnTop()).toContain(name);
  }

  await simon.click("share");
  await expect(simon.get("share-text")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveCount(0);
});

test("pointer events followed by a bare click, as a screen reader may send, are one press", async ({
  simon,
}) => {
  await simon.begin("#mode=classic&seed=42");
  await simon.player.play();
  const [first] = await simon.player.watch();
  for (const name of ["pointerdown", "pointerup", "click"]) await simon.pad(first).dispatchEvent(name);
  expect([await simon.phase(), await simon.number("progress")]).toEqual(["listening", 1]);
});

test("in Encore, Enter restarts only once the player has moved the focus to START", async ({ simon }) => {
  await simon.open("#mode=encore");
  await simon.click("power");
  await simon.click("start");
  await simon.player.play(2);
  for (const key of ["Enter", "Space"]) await simon.keyboard.press(key);
  expect(await simon.number("score")).toBe(2);

  await simon.get("start").press("Enter");
  expect([await simon.phase(), await simon.number("score")]).toEqual(["countdown", 0]);
  await simon.player.play();
  await simon.keyboard.press("Enter");
  expect(await simon.number("score")).toBe(1);
});

test("focus goes to START when the button that opened a dialog is gone", async ({ simon }) => {
  await simon.begin("#mode=goal");
  await simon.player.loseAfter(1);
  await simon.click("share");
  await simon.follow("#mode=span");
  await expect(simon.get("start")).toBeFocused();
});

test("erasing everything empties Party's name fields", async ({ simon }) => {
  await simon.open("#mode=party");
  await simon.page.getByLabel("Player 1").fill("Zoë");
  await simon.dialogs.open("settings");
  await simon.click("erase");
  await simon.click("erase-confirm");
  await simon.dialogs.close();
  await expect(simon.page.getByLabel("Player 1")).toHaveValue("");
});

test("a drag from a field to the backdrop leaves the dialog open, and a click there closes it", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: storedPlayers("Ann") });
  await simon.dialogs.open("settings");
  await page.getByLabel("Your name").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(simon.dialogs.current).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(simon.dialogs.current).toBeHidden();
});
