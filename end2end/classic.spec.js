// The default game, from START to the result.

import { phase } from "../tools/drive/player.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { PADS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

test("START turns the light green, counts 3, 2, 1, and the first signal comes at 3 s", async ({ simon }) => {
  await simon.open();
  await expect(simon.page).toHaveTitle("Simon · Classic");
  expect(await simon.phase()).toBe("idle");
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  await expect(simon.get("score")).toHaveText("00");

  await simon.click("start");
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "green");
  await expect(simon.get("status-light")).toHaveText("Playing");
  await expect(simon.get("start")).toHaveAttribute("aria-disabled", "true");
  const pressed = await simon.now();
  for (const number of [3, 2, 1]) {
    expect([await simon.phase(), await simon.number("countdown")]).toEqual(["countdown", number]);
    await simon.wait(1_000);
  }
  await expect(simon.get("state")).toHaveText("Watch");
  await simon.wait(400);
  await expect(simon.get("state")).toHaveText("Your turn");
  expect(await simon.eyes.flashes(pressed)).toMatchObject([{ at: 3_000, length: 400 }]);
});

test("a wrong pad flashes every pad five times, shows both sequences, and offers a retry", async ({
  simon,
}) => {
  await simon.begin("#mode=classic&seed=42");
  await simon.player.play(2);
  const sequence = await simon.player.watch();
  await expect(simon.get("pace")).toHaveText("1 s a light, 3 s in all");
  await simon.player.press(sequence[0]);
  await expect(simon.get("progress")).toHaveText("Pressed 1 of 3");
  await simon.wait(1_000);
  const slipped = await simon.now();
  await simon.player.press(anotherPad(sequence[1]));
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  await simon.wait(2_499);
  await expect(simon.get("result")).toBeHidden();
  await simon.wait(1);

  const flashes = [0, 500, 1_000, 1_500, 2_000].flatMap((at) =>
    PADS.map((pad) => ({ pad, at, length: 250 })),
  );
  expect(await simon.eyes.flashes(slipped)).toEqual(flashes);
  await expect(simon.get("result")).toHaveAttribute("data-outcome", "lost");
  await expect(simon.get("result")).toContainText("2 in a row 4 points Wrong pad");
  await expect(simon.get("reached")).toHaveText("2");
  await expect(simon.page.locator("[data-due=true]")).toHaveAttribute("data-pad", sequence[1]);
  await expect(simon.get("comparison")).toHaveAccessibleName(
    "The sequence: Yellow, Red, Red. Pressed: Yellow, Green. The slip was at light 2.",
  );
  await expect(simon.get("start")).toHaveAttribute("aria-disabled", "false");

  await simon.click("more");
  await simon.click("retry");
  expect([await simon.phase(), await simon.number("score")]).toEqual(["countdown", 0]);
  await expect(simon.page.locator("[data-due=true]")).toHaveCount(0);
  expect(await simon.player.play(3)).toEqual(sequence);
});

test("a hand points at the pad when a new player hesitates", async ({ simon }) => {
  const hand = simon.page.locator(".hand");
  await simon.begin();
  await simon.wait(3_400);
  await expect(hand).toBeHidden();
  await simon.wait(4_000);
  await expect(hand).toBeVisible();
  const { x, y, width, height } = await hand.boundingBox();
  await simon.page.mouse.click(x + width / 2, y + height / 2);
  expect(await simon.number("score")).toBe(1);
  await expect(hand).toBeHidden();
});

test("the timer counts down, and a turn that runs out loses", async ({ simon }) => {
  await simon.begin();
  await simon.wait(3_400 + 5_999);
  expect([await simon.phase(), await simon.number("timer")]).toEqual(["listening", 1]);
  await simon.wait(1);
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  expect(await simon.outcome()).toBe("lost");
  await expect(simon.get("result")).toContainText("Out of time");
});

test.describe("on the real clock", () => {
  test.use({ now: null });

  test("a short game plays to its result", async ({ simon, page }) => {
    await simon.begin("#mode=classic&seed=42");
    const watch = async () => {
      await phase(page, "listening");
      return (await simon.eyes.playback()).map(({ pad }) => pad);
    };
    await simon.pad((await watch())[0]).click();
    const sequence = await watch();
    expect(sequence).toEqual(["yellow", "red"]);
    await simon.pad(anotherPad(sequence[0])).click();
    await expect(simon.get("result")).toContainText("Wrong pad");
  });
});
