// Skins, keys, assists and vibration.

import { fitMotor, remove } from "./support/devices.js";
import { intervals } from "./support/eyes.js";
import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("a skin is saved, and the theme colour follows it and the system", async ({ simon, page }) => {
  const expectThemeToMatch = async (selector) => {
    const behind = await page.locator(selector).evaluate((part) => getComputedStyle(part).backgroundColor);
    const hex = behind.match(/\d+/g).map((byte) => Number(byte).toString(16).padStart(2, "0"));
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", `#${hex.join("")}`);
  };
  await simon.open();
  await expect(page.locator("html")).toHaveAttribute("data-skin", "disc");
  for (const skin of ["arcade", "disc", "neon"]) {
    await simon.dialogs.changeSettings({ skin });
    await expect(page.locator("html")).toHaveAttribute("data-skin", skin);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectThemeToMatch("html");
    }
  }
  await simon.reload();
  await expect(page.locator("html")).toHaveAttribute("data-skin", "neon");
});

async function litBy(simon, key) {
  await simon.wait(1_000);
  await simon.keyboard.press(key);
  return (await simon.eyes.lit()).join();
}

test("keys can be remapped, but not to one that has another job", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.open("settings");
  await simon.click("key-0");
  await simon.keyboard.press("p");
  await expect(simon.get("key-status")).toContainText("another job");
  await simon.keyboard.press("j");
  await simon.click("key-1");
  await simon.keyboard.press("s");
  await simon.click("key-2");
  await simon.keyboard.press("Escape");
  await expect(simon.get("key-status")).toHaveText("Bottom left is A.");

  await simon.reload();
  await expect(simon.pad("green")).toHaveAttribute("aria-keyshortcuts", "J");
  for (const [key, pad] of Object.entries({ j: "green", s: "red", a: "yellow", w: "blue", q: "" })) {
    expect(await litBy(simon, key), key).toBe(pad);
  }
});

test("with single keys off, only a focused pad answers the keyboard", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.changeSettings({ keys: false });
  for (const key of ["q", "1", "m"]) expect(await litBy(simon, key)).toBe("");
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "false");
  await simon.pad("blue").focus();
  expect(await litBy(simon, "Enter")).toBe("blue");
});

test("on AZERTY the keys keep their places, and their hints follow the layout", async ({ simon, page }) => {
  await page.addInitScript(() => {
    const legends = new Map(Object.entries({ KeyQ: "a", KeyW: "z", KeyA: "q", KeyS: "s" }));
    navigator.keyboard.getLayoutMap = async () => legends;
  });
  await simon.open();
  await expect(simon.pad("green").locator(".marks")).toHaveAttribute("data-key", "A");
  await page.locator("body").dispatchEvent("keydown", { code: "KeyQ", key: "a" });
  expect(await simon.eyes.lit()).toEqual(["green"]);
});

test("BEST and Scores count assisted games only while the assists are on", async ({ simon }) => {
  await simon.open("", { stored: storedGames([{ score: 1, longest: 1 }]) });
  await simon.dialogs.changeSettings({ patience: "endless", slow: true });
  await simon.click("start");
  await simon.wait(3_600_000);
  await expect(simon.get("timer")).toContainText("no limit");
  await simon.player.loseAfter(2);
  expect(intervals(await simon.eyes.playback())).toEqual([1_500, 1_500]);
  await expect(simon.get("result")).toContainText(/A new best!.*With assists/);
  expect(await simon.number("best")).toBe(3);
  await simon.dialogs.open("scores");
  await expect(simon.get("statistics")).toContainText("with assists");
  expect(await simon.dialogs.rows("high-scores")).toMatchObject([{ figure: 2 }, { figure: 1 }]);
  await simon.dialogs.close();

  await simon.dialogs.changeSettings({ patience: "normal", slow: false });
  expect(await simon.number("best")).toBe(1);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a press vibrates briefly and a miss for longer, until that is switched off", async ({
    simon,
    page,
  }) => {
    const vibrations = await fitMotor(page);
    await simon.begin();
    await simon.player.play();
    const [press, ...others] = await vibrations();
    expect(others).toEqual([]);
    await simon.player.loseAfter(0);
    const felt = await vibrations();
    expect(felt.at(-1)).toBeGreaterThan(10 * press);

    await simon.dialogs.changeSettings({ vibration: false });
    await simon.click("start");
    await simon.player.loseAfter(1);
    expect(await vibrations()).toEqual(felt);
  });

  test("a device that cannot vibrate plays, and is not offered the setting", async ({ simon, page }) => {
    await remove(page, "Navigator", "vibrate");
    await simon.begin();
    await simon.player.loseAfter(1);
    await simon.dialogs.open("settings");
    await expect(simon.dialogs.field("muted")).toBeVisible();
    await expect(simon.dialogs.field("vibration")).toHaveCount(0);
  });
});
