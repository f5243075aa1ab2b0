// A replay takes nothing from the player: their result, or their paused game, comes back after it.

import { expect, test } from "./support/test.js";

test("after watching their own game, the player can still share it", async ({ simon }) => {
  await simon.begin("#mode=daily");
  await simon.player.loseAfter(2);
  for (const end of [() => simon.until("over"), () => simon.click("pause").then(() => simon.click("quit"))]) {
    await simon.click("watch");
    await expect(simon.get("status-light")).toHaveText("Replay");
    await end();
    await expect(simon.get("result")).toContainText(/2\s*A new best!\s*Score 3/);
    await expect(simon.get("share")).toBeVisible();
  }
});

test("a paused game waits while a stored one is watched", async ({ simon }) => {
  await simon.begin("#mode=goal");
  await simon.player.loseAfter(1);
  await simon.follow("#mode=classic");
  await simon.click("start");
  await simon.player.play(2);
  await simon.dialogs.open("scores");
  await simon.dialogs.current.getByRole("combobox").selectOption("goal-10");
  await simon.get("watch-stored").first().click();
  await expect(simon.get("open-modes")).toContainText("Goal");

  await simon.until("paused");
  await expect(simon.get("open-modes")).toContainText("Classic");
  await simon.click("resume");
  await simon.player.play();
  expect([await simon.number("score"), await simon.fragment()]).toEqual([6, "#mode=classic"]);
});
