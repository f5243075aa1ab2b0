// Storage that is shared, blocked, full or damaged, and the copies that a player takes of it.

import { paste, storedPlayers } from "./support/people.js";
import { actAsIphone } from "./support/quirks.js";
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

/** Lets the page copy, and returns a way to read what it copied last. */
async function fitClipboard(page) {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  return () => page.evaluate(() => window.copied);
}

test("a game that cannot be saved is in both copies that the notice offers", async ({ simon, page }) => {
  const copied = await fitClipboard(page);
  await simon.storage.block();
  await simon.begin();
  await simon.player.loseAfter(2);
  const { bytes } = await simon.dialogs.download("unsaved-export");
  expect(JSON.parse(bytes).games).toMatchObject([{ summary: { score: 3 } }]);
  await simon.click("unsaved-copy");
  await expect(simon.get("notice")).toContainText("Copied.");
  expect(await copied()).toBe(bytes.toString());
});

test("with too much to copy, Copy everything copies nothing and leads to Export", async ({ simon, page }) => {
  const copied = await fitClipboard(page);
  await simon.open("", { stored: storedGames(Array(2_200).fill({})) });
  await simon.dialogs.open("settings");
  await simon.click("copy-everything");
  await expect(simon.get("copy-status")).toContainText("nothing was copied");
  await expect(simon.get("export-json")).toBeFocused();
  expect(await copied()).toBeUndefined();
});

test("on an iPhone the fifth game brings a copy for the installed app, whatever Safari promised", async ({
  simon,
  page,
  newProfile,
}) => {
  const copied = await fitClipboard(page);
  await actAsIphone(page);
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = async () => true;
  });
  await simon.begin("", { stored: { ...storedPlayers("Ann"), ...storedGames(Array(4).fill({})) } });
  await simon.player.loseAfter(1);
  await expect(simon.get("notice")).toContainText("Copy everything, then add Simon to the Home Screen");
  await simon.click("keep-copy-everything");

  const app = await newProfile();
  await actAsIphone(app.page, { installed: true });
  await app.open();
  await app.click("played-before");
  await paste(app, `[10/02, 12:03] Ann: ${await copied()}\n\nSent from my iPhone`);
  await expect(app.get("data-status")).toContainText("Added 5 games.");
});

test("a backup repairs a damaged game, and the notice about it goes", async ({ simon }) => {
  const stored = { ...fixture("v2/storage.json"), "simon:game:0mkfedmo000000": '{"v":2,"pla' };
  await simon.open("", { stored });
  await expect(simon.get("notice")).toContainText("damaged");
  await simon.dialogs.open("settings");
  expect(await simon.dialogs.import(JSON.stringify(fixture("v2/export.json")))).toContain(
    "now repaired: 1 game.",
  );
  await expect(simon.get("notice")).toBeHidden();
});
