// What the screens do that only a browser can show. What they say is tested in core/src/views/tests.

import { fitShareSheet } from "./support/devices.js";
import { expect, test } from "./support/test.js";

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test("losing the focus pauses, Pause goes, and the hub resumes", async ({ simon, page }) => {
  await simon.begin();
  await simon.player.play(1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await simon.phase()).toBe("paused");
  await expect(simon.get("pause")).toBeHidden();
  await expect(simon.get("start")).toHaveAccessibleName("Resume");
  await simon.click("start");
  await simon.player.play(1);
  expect(await simon.number("score")).toBe(3);
});

test("muting leaves the first screen's elements in place", async ({ simon, page }) => {
  await simon.open();
  const heading = await page.locator(".info-panel h2").elementHandle();
  await simon.get("mute").press("Enter");
  await expect(simon.get("mute")).toHaveAttribute("aria-pressed", "true");
  expect(await heading.evaluate((element) => element.isConnected)).toBe(true);
  await expect(simon.get("mute")).toBeFocused();
});

test("Help tells of the spoken colours, and asking for a key ends on Tab", async ({ simon }) => {
  await simon.open();
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current.getByText("Announce colour names")).toBeVisible();
  await simon.dialogs.close();
  await simon.dialogs.open("settings");
  await simon.click("key-0");
  await expect(simon.get("key-status")).toContainText("Press the new key");
  await simon.keyboard.press("Tab");
  await expect(simon.get("key-status")).toBeEmpty();
});

test("Challenge shows the message that goes, and each link can be copied", async ({ simon, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await simon.begin();
  await simon.player.loseAfter(2);
  // This is how a share sheet that is already open answers the second half of a double tap.
  const shared = await fitShareSheet(page, "InvalidStateError");
  await simon.click("share");
  await expect(simon.dialogs.current).toHaveAccessibleName("Challenge");
  await page.getByLabel("Your name").fill("Zoe");
  await simon.get("send").first().click();
  expect(await shared()).toEqual([await simon.get("share-text").textContent()]);
  await expect(simon.get("share-text")).toContainText("Zoe");
  await expect(simon.get("share-status")).toBeEmpty();
  await simon.dialogs.fill({ share: "replay" });
  await simon.click("copy");
  await expect.poll(clipboard).toContain("#replay=");
  await simon.dialogs.close();

  await simon.dialogs.open("modes");
  await simon.dialogs.pick("practice");
  await simon.click("copy");
  await expect.poll(clipboard).toContain("#mode=practice");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a slow double tap on Done does not reach the Daily's button", async ({ simon, page }) => {
    await simon.open("#mode=goal");
    const daily = centre(await simon.get("open-daily").boundingBox());
    await simon.dialogs.open("modes");
    await simon.dialogs.pick("goal");
    // Done is moved over the button, which is where it lies on some screens.
    await simon.get("done").evaluate((done, [x, y]) => {
      done.style.cssText = `position: fixed; left: ${x - 40}px; top: ${y - 20}px; width: 80px`;
    }, daily);
    await page.mouse.click(...daily);
    await expect(simon.dialogs.current).toBeHidden();
    await simon.wait(400);
    await page.mouse.click(...daily);
    expect(await simon.fragment()).toContain("#mode=goal");
    await simon.wait(1_000);
    await page.mouse.click(...daily);
    await expect.poll(() => simon.fragment()).toBe("#mode=daily");
  });

  test("the keyboard's settings appear once a key has been pressed", async ({ simon }) => {
    await simon.open();
    await simon.dialogs.open("settings");
    await expect(simon.dialogs.field("vibration")).toBeVisible();
    await expect(simon.get("key-0")).toHaveCount(0);
    await simon.dialogs.close();
    await simon.dialogs.open("settings");
    await expect(simon.get("key-0")).toHaveCount(1);
  });

  test.describe("in Firefox for Android", () => {
    test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0" });

    test("there is no setting for vibration", async ({ simon }) => {
      await simon.open();
      await simon.dialogs.open("settings");
      await expect(simon.dialogs.field("muted")).toBeVisible();
      await expect(simon.dialogs.field("vibration")).toHaveCount(0);
    });
  });
});

test("a setting can be switched back and forth, and a new game has its hearts back", async ({ simon }) => {
  await simon.open("#mode=practice&lives=1");
  await simon.dialogs.open("settings");
  for (const symbols of [false, true, false]) await simon.dialogs.fill({ symbols });
  await simon.dialogs.close();
  await expect(simon.get("board")).toHaveClass(/plain/);

  await simon.click("start");
  await simon.player.loseAfter(0);
  await simon.click("again");
  await expect(simon.get("lives").locator(".icon:not(.spent)")).toHaveCount(1);
});
