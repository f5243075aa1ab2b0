// Several players on one device.

import { fitShareSheet } from "./support/devices.js";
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

async function edit(simon) {
  await simon.click("switch-player");
  await simon.click("edit-player");
}

/** From Edit. `index` is a place in the menu, where 0 is nobody. */
async function mergeInto(simon, index) {
  await simon.click("merge-player");
  await simon.get("merge-into").selectOption({ index });
  await simon.click("merge-player-confirm");
}

function expectFocusInDialog(simon) {
  return expect(simon.page.locator("dialog :focus, dialog:focus")).toBeVisible();
}

/** Returns a way to read the name in each write to storage since it was last read. */
async function watchWrites(page) {
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.writes = [];
    Storage.prototype.setItem = function (key, value) {
      window.writes.push(JSON.parse(value).name);
      setItem.call(this, key, value);
    };
  });
  return () => page.evaluate(() => window.writes.splice(0));
}

/** Each player's games in Scores, under their name. */
async function gamesByPlayer(simon) {
  await simon.click("open-scores");
  const menu = simon.page.getByRole("combobox", { name: "Player" });
  const games = {};
  for (const label of await menu.locator("option").allTextContents()) {
    await menu.selectOption({ label });
    games[label.split(" ")[1]] = await words(simon.page.locator(".games").last().locator("li > b, li .note"));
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
    Ann: ["4", "start at 2 · win at 4 · 1 life · won · 0 slips"],
    Bob: ["2", "start at 2 · win at 4 · 1 life · 1 slip"],
  };
  expect(await gamesByPlayer(simon)).toEqual(games);
  await simon.click("open-settings");
  const [heading, ...rows] = `${(await simon.dialogs.download("export-csv")).bytes}`.trim().split("\r\n");
  expect(heading).toBe(
    "date,started_utc,mode,name,score,longest,outcome,ranked_score,mark,player,task,slips,seed,player_id",
  );
  expect(rows.map((row) => row.split(",").slice(2).join())).toEqual([
    expect.stringMatching(/^Practice,"Ann",4,4,won,4,,"Ann",from=2 to=4 lives=1,0,,\w{14}$/),
    expect.stringMatching(/^Practice,"Bob",2,2,lost,2,,"Bob",from=2 to=4 lives=1,1,,\w{14}$/),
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

test("a rename is one write, however the field is left", async ({ simon, page }) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob") });
  const writes = await watchWrites(page);
  const field = page.getByLabel("Name", { exact: true });
  for (const [name, leave] of Object.entries({
    Enter: () => simon.keyboard.press("Enter"),
    Tab: () => simon.keyboard.press("Tab"),
    Escape: () => simon.keyboard.press("Escape"),
    Close: () => simon.click("close"),
    Backdrop: () => page.mouse.click(2, 2),
    Back: () => page.goBack(),
  })) {
    if (!(await field.isVisible())) await edit(simon);
    await field.selectText();
    await simon.keyboard.type(name);
    expect(await writes(), name).toEqual([]);
    await leave();
    await expect(simon.get("switch-player")).toHaveAccessibleName(new RegExp(name));
    expect(await writes(), name).toEqual([name]);
  }
});

test("the press that leaves a name's field still reaches its control", async ({ simon, page }) => {
  await simon.open();
  await simon.click("open-settings");
  await page.getByLabel("Your name").fill("Ann");
  await simon.click("erase");
  await expect(simon.get("erase-cancel")).toBeFocused();
  await page.getByLabel("Your name").fill("Anna");
  await simon.keyboard.press("Tab");
  await expect(simon.get("open-players")).toBeFocused();
});

test("a name that is still being typed outlasts a reload", async ({ simon, page }) => {
  await simon.open();
  await simon.click("open-settings");
  await page.getByLabel("Your name").pressSequentially("Ann");
  await simon.reload();
  await simon.click("open-settings");
  await expect(page.getByLabel("Your name")).toHaveValue("Ann");
});

test("a name that is being typed goes to nobody else when another tab merges its player", async ({
  simon,
  page,
  otherTab,
}) => {
  await simon.open("", { stored: storedPlayers("Bob", "Cy") });
  await edit(simon);
  await page.getByLabel("Name", { exact: true }).fill("Rob");
  await otherTab.open();
  await edit(otherTab);
  await mergeInto(otherTab, 1);
  await expect(page.locator("[data-player] .name")).toHaveText(["Cy"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a challenge that is sent straight after typing a name bears that name", async ({ simon, page }) => {
    await simon.begin();
    await simon.player.loseAfter(1);
    const shared = await fitShareSheet(page);
    await simon.get("share").tap();
    await page.getByLabel("Your name").pressSequentially("Cleo");
    await simon.get("send").tap();
    await expect.poll(shared).toEqual([expect.stringContaining("by=Cleo")]);
    await expect(simon.get("share-text")).toContainText("by=Cleo");
  });
});

test("removing a player asks first, and the export that it offers brings them back", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob") });
  await switchTo(simon, "Bob");
  await simon.click("start");
  await simon.player.loseAfter(2);
  await edit(simon);
  await simon.click("remove-player");
  await expect(simon.get("remove-player-cancel")).toBeFocused();
  const { bytes } = await simon.dialogs.download("export-first");
  await simon.click("remove-player-confirm");
  await expect(page.locator("[data-player]")).toHaveText([/Ann/]);
  await expectFocusInDialog(simon);
  await simon.click("close");
  await expect(simon.get("switch-player")).toHaveCount(0);
  expect(await simon.storage.games()).toEqual([]);

  await simon.click("open-settings");
  await simon.dialogs.import(bytes);
  await simon.click("close");
  expect(await gamesByPlayer(simon)).toEqual({ Ann: [], Bob: ["2", "Bob · 3 points"] });
});

test("Merge preselects nobody, another tab follows it, and Separate undoes it", async ({
  simon,
  page,
  otherTab,
}) => {
  await simon.begin("", { stored: storedPlayers("Kiddo", "Mum", "Kid") });
  await simon.player.loseAfter(2);
  await otherTab.open();
  await edit(simon);
  await simon.click("merge-player");
  await simon.get("merge-into").selectOption("Kid");
  await simon.click("merge-player-cancel");
  await simon.click("merge-player");
  await expect(simon.get("merge-into").locator(":checked")).toHaveText("Choose a player");
  await expect(simon.get("merge-player-confirm")).toBeDisabled();
  await simon.get("merge-into").selectOption("Kid");
  await simon.click("merge-player-confirm");
  await expect(page.locator("[data-player] .name")).toHaveText(["Mum", "Kid"]);
  await expectFocusInDialog(simon);
  await expect(otherTab.get("switch-player")).toHaveAccessibleName(/Kid\b/);
  expect(await otherTab.number("best")).toBe(3);

  await simon.click("edit-player");
  await expect(simon.get("separate-player")).toContainText("Kiddo");
  await simon.click("separate-player");
  await expectFocusInDialog(simon);
  await simon.click("close");
  expect(await gamesByPlayer(simon)).toEqual({ Kiddo: ["2", "Kiddo · 3 points"], Mum: [], Kid: [] });
});

test("a tab whose player is removed in another asks who is playing before any game", async ({
  simon,
  otherTab,
}) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob", "Cleo") });
  await otherTab.open();
  await edit(simon);
  await simon.click("remove-player");
  await simon.click("remove-player-confirm");

  await expect(otherTab.dialogs.current).toContainText("was removed in another");
  await otherTab.dialogs.close();
  await otherTab.click("start");
  expect(await otherTab.phase()).toBe("idle");
  await otherTab.page.locator("[data-player=Cleo]").click();
  await otherTab.click("start");
  await otherTab.player.loseAfter(1);
  expect(await otherTab.storage.games()).toMatchObject([{ name: "Cleo" }]);
});

test("a merge that full storage refuses says so in its dialog, and stores nothing", async ({ simon }) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob") });
  await switchTo(simon, "Bob");
  await simon.storage.fill();
  const storedPeople = () =>
    simon.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("simon:player:"))
        .sort(),
    );
  const before = await storedPeople();
  await edit(simon);
  await mergeInto(simon, 1);
  const alert = simon.dialogs.current.getByRole("alert");
  await expect(alert).toContainText("this change is not saved");
  await expect(alert).toBeInViewport({ ratio: 1 });
  expect(await storedPeople()).toEqual(before);
});

test("an import adds its people whatever their names, and Same person as… joins two", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: storedPlayers("Zoë", "Robert") });
  await simon.click("open-settings");
  await simon.dialogs.import(JSON.stringify(fixture("v1-players/export.json")));
  const report = async () => (await words(simon.get("data-status"))).join();
  expect(await report()).toContain("Zoë (new player): 2 games\n");
  expect(await report()).toContain("Bob (new player): 3 games, 1 paused game\n");
  await expect(simon.get("data-status")).toBeInViewport({ ratio: 1 });
  await expect(simon.get("same-player")).toHaveCount(3);

  await page.getByRole("combobox", { name: "Bob" }).focus();
  await page.getByRole("combobox", { name: "Bob" }).selectOption("Robert");
  expect(await report()).toContain("Robert: 3 games, 1 paused game\n");
  await expect(page.getByRole("combobox", { name: "Bob" })).toBeFocused();
  await simon.click("close");
  await simon.click("switch-player");
  await expect(page.locator("[data-player] .name")).toHaveText(["Zoë", "Zoë", "Robert", "李"]);
});

test("a tab keeps its player through a reload, whoever has played since in another", async ({
  simon,
  otherTab,
}) => {
  await simon.open("", { stored: storedPlayers("Ann", "Bob") });
  await otherTab.open();
  await otherTab.click("switch-player");
  await otherTab.page.locator("[data-player=Bob]").click();
  await simon.reload();
  await expect(simon.get("switch-player")).toHaveAccessibleName(/Ann/);
});
