// Goal, Leap and Encore, each played to an ending.

import { anotherPad } from "../tools/drive/watch-pads.js";
import { intervals } from "./support/eyes.js";
import { expect, test } from "./support/test.js";

test("Goal is won at 10", async ({ simon }) => {
  await simon.begin("#mode=goal");
  await simon.player.play(4);
  await expect(simon.get("round")).toHaveText("Round 4 of 10");
  expect(await simon.player.play(6)).toHaveLength(10);
  expect(await simon.outcome()).toBe("won");
  await expect(simon.get("result")).toContainText("You won!");
  expect(await simon.number("reached")).toBe(10);

  await simon.click("start");
  await simon.player.loseAfter(1);
  await expect(simon.get("board")).toHaveClass(/pulsing/);
});

test("Leap's round timer allows two seconds and one a light for the whole answer", async ({ simon }) => {
  await simon.begin("#mode=leap&add=2&timer=1");
  await simon.player.play();
  await simon.wait(1_000 + 2_000);
  expect([await simon.phase(), await simon.number("timer")]).toEqual(["listening", 5]);
  await simon.wait(4_999);
  await simon.player.press((await simon.player.watch())[0]);
  await expect(simon.get("progress")).toHaveText("Pressed 1 of 3");
  await simon.wait(1);
  await expect(simon.get("status-light")).toHaveAttribute("data-state", "red");
  expect(await simon.outcome()).toBe("lost");
  await expect(simon.get("result")).toContainText("Out of time");
});

test.describe("Encore", () => {
  async function switchOnAndStart(simon, address) {
    await simon.open(address);
    await simon.click("power");
    await simon.click("start");
  }

  test("opens switched off, where only the power responds", async ({ simon }) => {
    await simon.open("#mode=encore");
    await expect(simon.get("state")).toHaveText("Switch on to play");
    await simon.keyboard.press("Enter");
    await simon.get("start").click({ force: true });
    await simon.get("strict").click({ force: true });
    await simon.keyboard.press("q");
    expect([await simon.phase(), await simon.eyes.lit()]).toEqual(["off", []]);
    await expect(simon.get("count")).toBeEmpty();
    await expect(simon.get("strict")).toHaveAttribute("aria-pressed", "false");

    await simon.click("power");
    await expect(simon.get("count")).toHaveText("--");
  });

  test("a slip plays the round again, or with Strict starts from one", async ({ simon }) => {
    await switchOnAndStart(simon, "#mode=encore&seed=42");
    await simon.player.play(2);
    const sequence = await simon.player.slip();
    await simon.wait(1_499);
    await expect(simon.get("count")).toHaveText("!!");
    expect(await simon.eyes.lit()).toEqual([anotherPad(sequence[0])]);
    expect(await simon.player.watch()).toEqual(sequence);
    await expect(simon.get("count")).toHaveText("03");

    await simon.click("strict");
    await expect(simon.get("strict")).toHaveAttribute("aria-pressed", "true");
    await simon.player.slip();
    expect(await simon.player.watch()).toHaveLength(1);
    await simon.click("power");
    expect(await simon.storage.games()).toMatchObject([{ mode: "encore-0", score: 2, outcome: "ended" }]);
  });

  test("repeating 20 shows WIN and a finish show", async ({ simon }) => {
    await switchOnAndStart(simon, "#mode=encore&strict=1");
    await simon.player.play(19);
    const sequence = await simon.player.watch();
    expect(intervals(await simon.eyes.playback())).toEqual(Array(19).fill(400));
    await simon.player.press(...sequence);
    const won = await simon.now();
    expect(await simon.outcome()).toBe("won");
    await expect(simon.get("count")).toHaveText("WIN");
    expect((await simon.eyes.flashes(won)).length).toBeGreaterThan(20);
    expect(await simon.storage.games()).toMatchObject([{ mode: "encore-1", ranked: 20 }]);
  });
});
