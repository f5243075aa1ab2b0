// What Goal and Encore add to the board.

import { anotherPad } from "../tools/drive/watch-pads.js";
import { expect, test } from "./support/test.js";

test("Goal counts its rounds, and pulses at the end", async ({ simon }) => {
  await simon.begin("#mode=goal");
  await simon.player.play(2);
  await expect(simon.get("round")).toHaveText("Round 2 of 10");
  await simon.player.loseAfter(0);
  await expect(simon.get("board")).toHaveClass(/pulsing/);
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

  test("repeating 20 shows WIN", async ({ simon }) => {
    await switchOnAndStart(simon, "#mode=encore&strict=1");
    await simon.player.play(20);
    expect(await simon.outcome()).toBe("won");
    await expect(simon.get("count")).toHaveText("WIN");
  });
});
