// Several players on one device.

import { storedPlayers, words } from "./support/people.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

async function switchTo(simon, name) {
  await simon.click("switch-player");
  await simon.page.locator(`[data-player="${name}"]`).click();
  await expect(simon.page.getByRole("dialog")).toBeHidden();
}

async function add(simon, name) {
  await simon.click("add-player");
  await expect(simon.get("player-name")).toBeFocused();
  await simon.keyboard.type(name);
  await simon.keyboard.press("Enter");
}

/** Each player's games in Scores, under their name. */
async function gamesByPlayer(simon) {
  await simon.click("open-scores");
  const menu = simon.page.getByRole("combobox", { name: "Player" });
  const games = {};
  for (const label of await menu.locator("option").allTextContents()) {
    await menu.selectOption({ label });
    games[label.split(" ")[1]] = await words(simon.get("recent").locator("li > b, li .note"));
  }
  await simon.click("close");
  return games;
}

test("two players finish a linked task, and both are in Scores, the CSV and an export", async ({
  simon,
  newProfile,
}) => {
  const task = "#mode=practice&from=2&to=4&lives=1";
  await simon.open(task);
  await simon.click("open-settings");
  await simon.page.getByLabel("Your name").fill("Ann");
  await simon.click("close");
  await simon.click("start");
  await simon.player.play(3);
  expect(await simon.outcome()).toBe("won");

  await simon.click("open-settings");
  await simon.click("open-players");
  await add(simon, "Bob");
  await simon.click("close");
  expect([await simon.fragment(), await simon.phase(), await simon.number("best")]).toEqual([
    task,
    "idle",
    0,
  ]);
  await simon.click("start");
  await simon.player.loseAfter(1);

  const games = {
    Ann: ["4", "from 2 · to 4 · 1 life · won · 0 slips"],
    Bob: ["2", "from 2 · to 4 · 1 life · 1 slip"],
  };
  expect(await gamesByPlayer(simon)).toEqual(games);
  await simon.click("open-settings");
  const [heading, ...rows] = `${(await simon.dialogs.download("export-csv")).bytes}`.trim().split("\r\n");
  expect(heading).toBe(
    "date,started_utc,mode,name,score,longest,outcome,ranked_score,mark,player,task,slips",
  );
  expect(rows.map((row) => row.split(",").slice(2).join())).toEqual([
    'Practice,"Ann",4,4,won,4,,"Ann",from=2 to=4 lives=1,0',
    'Practice,"Bob",2,2,lost,2,,"Bob",from=2 to=4 lives=1,1',
  ]);

  const teacher = await newProfile();
  await teacher.open(task);
  await teacher.click("open-settings");
  expect(await teacher.dialogs.import((await simon.dialogs.download("export-json")).bytes)).toContain(
    "Added 2 games.",
  );
  await teacher.click("close");
  expect(await gamesByPlayer(teacher)).toEqual(games);
});

test("one player sees nothing of players, but for the way to add one", async ({ simon, page }) => {
  await simon.begin();
  await simon.player.loseAfter(1);
  await expect(simon.get("switch-player")).toHaveCount(0);
  await simon.click("open-scores");
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/player|who’s/i);
  await simon.click("close");
  await simon.click("open-settings");
  await simon.click("open-players");
  await add(simon, " ");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Type a name first.");
});

test("two taps switch player, and each finds their own game waiting", async ({ simon }) => {
  await simon.begin("", { stored: storedPlayers("Ann", "Bob") });
  await simon.player.play(2);
  await switchTo(simon, "Bob");
  expect([await simon.phase(), await simon.number("best")]).toEqual(["idle", 0]);
  await simon.reload();
  await expect(simon.get("switch-player")).toHaveAccessibleName(/Bob/);
  await switchTo(simon, "Ann");
  expect([await simon.phase(), await simon.number("score")]).toEqual(["paused", 3]);
});

test("renaming keeps a player's games, and refuses another's name", async ({ simon, page }) => {
  await simon.begin("", { stored: storedPlayers("Ann", "Bob") });
  await simon.player.loseAfter(2);
  await simon.click("switch-player");
  await simon.click("edit-player");
  const name = page.getByLabel("Name", { exact: true });
  await name.fill("bob");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Another player has that name.");
  await name.clear();
  await name.pressSequentially("Bobbie");
  await simon.click("close");
  await simon.reload();
  expect(await gamesByPlayer(simon)).toEqual({ Bobbie: ["2", ""], Bob: [] });
});

test("removing a player asks first, and the export that it offers brings them back", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob") });
  await switchTo(simon, "Bob");
  await simon.click("start");
  await simon.player.loseAfter(2);
  await simon.click("switch-player");
  await simon.click("edit-player");
  await simon.click("remove-player");
  await expect(simon.get("remove-player-cancel")).toBeFocused();
  const { bytes } = await simon.dialogs.download("export-first");
  await simon.click("remove-player-confirm");
  await expect(page.locator("[data-player]")).toHaveText([/Ann/]);
  expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
  await simon.click("close");
  await expect(simon.get("switch-player")).toHaveCount(0);
  expect(await simon.storage.games()).toEqual([]);

  await simon.click("open-settings");
  await simon.dialogs.import(bytes);
  await simon.click("close");
  expect(await gamesByPlayer(simon)).toEqual({ Ann: [], Bob: ["2", ""] });
});

test("an import says who got what, and Merge joins those whom it kept apart", async ({
  simon,
  page,
  otherTab,
}) => {
  // This Zoë's accent is a character of its own, and the file's is not.
  await simon.open("", { stored: storedPlayers("Zoe\u0308", "Robert") });
  await otherTab.open();
  await otherTab.click("open-scores");
  await simon.click("open-settings");
  const report = await simon.dialogs.import(JSON.stringify(fixture("v1-players/export.json")));
  expect(report).toContain("Zoe\u0308: 2 games\n");
  await expect(simon.get("data-status")).toBeInViewport({ ratio: 1 });
  expect(report).toContain("Bob (new player): 3 games, 1 paused game\n");
  await expect(otherTab.page.getByRole("combobox", { name: "Player" }).locator("option")).toHaveCount(4);
  await simon.click("close");

  await simon.click("open-scores");
  await page.getByRole("combobox", { name: "Player" }).selectOption({ index: 1 });
  await page.getByRole("button", { name: "Play as Robert" }).click();
  await expect(simon.get("switch-player")).toHaveAccessibleName(/Robert/);

  await switchTo(simon, "Bob");
  await simon.click("switch-player");
  await simon.click("edit-player");
  await simon.click("merge-player");
  await simon.get("merge-into").selectOption({ index: 1 });
  await expect(page.getByRole("group", { name: "Give all of Bob’s games to Robert" })).toBeVisible();
  await simon.click("merge-player-confirm");
  await expect(page.locator("[data-player]")).toHaveCount(3);
  expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
  await simon.click("close");
  await simon.click("open-scores");
  await expect(simon.get("high-scores")).toContainText("Robert");
});
