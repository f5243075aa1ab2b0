// A replay takes nothing from the player: their result comes back after it.

import { expect, test } from "./support/test.js";

test("after watching their own game, the player can still share it", async ({ simon }) => {
  await simon.begin("#mode=daily");
  await simon.player.loseAfter(2);
  for (const end of [() => simon.until("over"), () => simon.click("pause").then(() => simon.click("quit"))]) {
    await simon.click("watch");
    await expect(simon.get("status-light")).toHaveText("Replay");
    await end();
    await expect(simon.get("result")).toContainText(/2\s*in a row\s*A new best!\s*Score 3/);
    await expect(simon.get("share")).toBeVisible();
  }
});
