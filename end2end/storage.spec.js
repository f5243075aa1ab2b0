// Storage that is shared, blocked, full or damaged.

import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

/** The notice says `words`; once it is dismissed, a whole game brings no other. */
async function saysOnceAndPlays(simon, words) {
  await expect(simon.get("notice")).toContainText(words);
  await simon.click("dismiss");
  await simon.click("start");
  await simon.player.loseAfter(2);
  expect(await simon.number("score")).toBe(3);
  await expect(simon.get("notice")).toBeHidden();
}

test("with storage blocked, the game plays, says so once and keeps a best for the visit", async ({
  simon,
}) => {
  await simon.storage.block();
  await simon.open();
  await saysOnceAndPlays(simon, "blocks storage");
  await expect(simon.get("result")).toContainText("could not be saved");
  expect(await simon.number("best")).toBe(3);
});

test("with storage full, the game plays, says so once and destroys nothing", async ({ simon }) => {
  await simon.open("", { stored: storedGames([{ score: 10 }]) });
  await simon.storage.fill();
  const before = await simon.storage.games();
  await simon.keyboard.press("m");
  await saysOnceAndPlays(simon, "Storage is full");
  await expect(simon.get("result")).toContainText("could not be saved");
  expect(await simon.storage.games()).toEqual(before);
});

test("a game taken up in a second tab leaves the first, and counts once", async ({ simon, otherTab }) => {
  await simon.begin("#mode=goal");
  await simon.player.play(2);
  await simon.keyboard.press("p");
  await otherTab.open("#mode=goal");
  await otherTab.click("resume");
  await expect(simon.get("notice")).toContainText("taken up in another tab");
  expect(await simon.phase()).toBe("idle");

  await otherTab.player.loseAfter(1);
  await expect(simon.get("best")).toHaveText("03");
  await expect.poll(() => simon.storage.games()).toMatchObject([{ score: 3, outcome: "lost" }]);
});
