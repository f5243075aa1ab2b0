// Which gets a key on the first screen: the control that has the focus, or the board.

import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const ARROW_PADS = { keys: ["ArrowUp", "ArrowRight", "ArrowLeft", "ArrowDown"] };
const REGULAR = storedGames([{}, {}, {}]);
const radios = (page) => page.locator("main input[type=radio]");

test("between games the arrows work a focused switch, even when they are the pads' keys", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: REGULAR, settings: ARROW_PADS });
  for (const fragment of ["#mode=1978", "#mode=classic"]) {
    await simon.follow(fragment);
    await radios(page).first().focus();
    await simon.keyboard.press("ArrowRight");
    await expect(radios(page).nth(1)).toBeChecked();
    expect(await simon.eyes.lit()).toEqual([]);
  }
  await simon.get("start").focus();
  await simon.keyboard.press("ArrowRight");
  expect(await simon.eyes.lit()).toEqual(["red"]);
});

test("after a click on a switch of the first screen, Enter starts the game", async ({ simon, page }) => {
  const startAndQuit = async () => {
    await simon.keyboard.press("Enter");
    expect(await simon.phase()).toBe("countdown");
    await simon.keyboard.press("p");
    await simon.get("quit").press("Enter");
  };
  await simon.open("", { stored: REGULAR });
  await radios(page).nth(1).click();
  await startAndQuit();

  await simon.follow("#mode=1978");
  await page.locator(".slide label").nth(1).click();
  await startAndQuit();

  await simon.follow("#mode=goal");
  await simon.click("mute");
  await startAndQuit();
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");

  await simon.follow("#mode=encore");
  await simon.click("power");
  await simon.click("strict");
  await startAndQuit();
  await expect(simon.get("strict")).toHaveAttribute("aria-pressed", "true");
});

test("a switch that was reached by keyboard keeps the focus, and Enter", async ({ simon }) => {
  await simon.open("#mode=encore");
  await simon.click("power");
  await simon.get("strict").press("Enter");
  await expect(simon.get("strict")).toHaveAttribute("aria-pressed", "true");
  await expect(simon.get("strict")).toBeFocused();
  expect(await simon.phase()).toBe("idle");
});
