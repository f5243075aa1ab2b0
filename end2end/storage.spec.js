// Storage that is shared, blocked, full or damaged.

import { fixture, storedGames } from "./support/storage.js";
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

test("loading writes nothing, and a game writes only keys of its own", async ({ simon }) => {
  const kinds = async () => Object.keys(await simon.storage.all()).map((key) => key.replace(/\w{14}$/, "…"));
  await simon.open();
  expect(await kinds()).toEqual([]);
  await simon.keyboard.press("m");
  await simon.click("start");
  await simon.player.play();
  expect((await kinds()).sort()).toEqual(["simon:run:…", "simon:settings"]);
  await simon.player.loseAfter(0);
  expect((await kinds()).sort()).toEqual(["simon:game:…", "simon:replay:…", "simon:settings"]);
});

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

test("when room runs out, replays make way for a result", async ({ simon }) => {
  await simon.begin("#mode=goal", { stored: fixture("v1/storage.json") });
  const before = await simon.storage.games();
  const replays = async () => Object.keys(await simon.storage.all()).filter((key) => key.includes("replay"));
  await simon.storage.fill();
  await simon.player.loseAfter(1);
  expect(await simon.storage.games()).toMatchObject([...before, { score: 1 }]);
  expect((await replays()).length).toBeLessThan(before.length);
});

for (const [trouble, value] of Object.entries({ damaged: '{"v":1,"mo', "newer version": '{"v":2}' })) {
  test(`data that is ${trouble} is reported once and left as it is`, async ({ simon }) => {
    const unreadable = {
      "simon:settings": value,
      "simon:game:0mkfedmo000000": value,
      "simon:run:0mkfedmo000001": value,
    };
    await simon.open("", { stored: { ...unreadable, ...storedGames([{ score: 10 }]) } });
    await simon.keyboard.press("m");
    await saysOnceAndPlays(simon, trouble);
    expect(await simon.number("best")).toBe(10);
    expect(await simon.storage.all()).toMatchObject(unreadable);
  });
}

test("games finished in two tabs are both kept, and both tabs show the better", async ({
  simon,
  otherTab,
}) => {
  await simon.open("#mode=goal");
  await otherTab.begin("#mode=goal");
  await simon.click("start");
  await otherTab.player.loseAfter(3);
  await simon.player.loseAfter(1);
  for (const tab of [simon, otherTab]) {
    await expect(tab.get("best")).toHaveText("03");
    await expect
      .poll(async () => (await tab.storage.games()).map(({ score }) => score).sort())
      .toEqual([1, 3]);
  }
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
