// The picker's two pages. What each control opens is tested natively, in core/src/views/tests/picker.rs.

import { fitShareSheet } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 } });

test("a game's options have a page of their own, and the choice is remembered", async ({ simon, page }) => {
  const { dialogs } = simon;
  await simon.open("#mode=goal");
  await dialogs.open("modes");
  await expect(dialogs.current.getByRole("radio")).toHaveCount(0);
  await dialogs.tile("goal").press("Enter");
  await expect(dialogs.current).toHaveAccessibleName("Goal");
  await expect(dialogs.field("to", "10")).toBeFocused();
  await expect(dialogs.current.locator("[data-mode], [data-testid=open-link]")).toHaveCount(0);
  await simon.get("picker-back").press("Enter");
  await expect(dialogs.tile("goal")).toBeFocused();

  await dialogs.pick("leap");
  await dialogs.fill({ add: "2" });
  await simon.click("done");
  expect(await simon.fragment()).toBe("#mode=leap&add=2&timer=0");
  await expect(simon.get("start")).toBeFocused();
  await expect(page).toHaveTitle("Simon · Leap");
  await simon.open();
  await expect(simon.get("open-modes")).toHaveText("Leap · 2 new lights each round");
});

test("Practice opens on its named tasks, under its name, however far the games were scrolled", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await simon.open("#mode=practice&from=7");
  await simon.dialogs.open("modes");
  await simon.get("open-link").scrollIntoViewIfNeeded();
  await simon.dialogs.pick("practice");
  await expect(page.getByRole("heading", { name: "Practice", exact: true }).last()).toBeInViewport();
  await expect(page.getByRole("radiogroup", { name: "Tasks" })).toBeInViewport({ ratio: 1 });
  await page.getByText("In threes", { exact: true }).click();
  await simon.click("done");
  expect(await simon.fragment()).toBe("#mode=practice&from=3&add=3&pace=steady&group=3");
});

test("a number out of range stays in its field, and blocks Done, while other options change", async ({
  simon,
  page,
}) => {
  await simon.open();
  await simon.dialogs.open("modes");
  await simon.dialogs.pick("practice");
  const start = page.getByLabel("Start at");
  await expect(start).toBeHidden();
  await simon.click("dials");
  await start.clear();
  await start.pressSequentially("120");
  await page.getByRole("group", { name: "Lives" }).getByLabel("Endless").check();
  await simon.get("done").click({ force: true });
  await expect(start).toHaveValue("120");
  await expect(simon.get("task-problem")).toHaveText("“Start at length” takes a whole number from 1 to 99.");
  await expect(simon.get("copy")).toBeHidden();
  await start.fill("12");
  await simon.click("done");
  expect(await simon.fragment()).toBe("#mode=practice&from=12&lives=0");
});

test("Done opens the set task whose link was sent, and the switch is then on", async ({ simon, page }) => {
  const { dialogs } = simon;
  await simon.open();
  const shared = await fitShareSheet(page);
  await dialogs.open("modes");
  await dialogs.pick("practice");
  await simon.click("send");
  await dialogs.field("same-lights").press("Space");
  await expect(dialogs.field("same-lights")).toBeFocused();
  await simon.click("send");
  await simon.click("done");
  const setTask = await simon.fragment();
  expect(setTask).toMatch(/^#mode=practice&seed=\d+$/);

  await dialogs.open("modes");
  await dialogs.pick("practice");
  await expect(dialogs.field("same-lights")).toBeChecked();
  await simon.click("send");
  const sent = (await shared()).map((text) => text.slice(text.indexOf("#")).replace(/&check=\w+/, ""));
  expect(sent).toEqual(["#mode=practice", setTask, setTask]);
});

test("a paused Quick game leaves the way to Classic open", async ({ simon }) => {
  await simon.begin("#mode=classic&pace=quick");
  await simon.player.play(1);
  await simon.dialogs.chooseMode("classic");
  expect([await simon.fragment(), await simon.phase()]).toEqual(["#mode=classic", "idle"]);
  await simon.dialogs.open("modes");
  await simon.click("quick");
  expect([await simon.fragment(), await simon.phase()]).toEqual(["#mode=classic&pace=quick", "paused"]);
});

test("the dot for an owed move is on the picker's Duels button too", async ({ simon }) => {
  await simon.open("#mode=classic&by=Ann&beat=1&seed=42");
  await simon.click("accept");
  await simon.player.loseAfter(1);
  await simon.follow("#mode=span");
  await simon.dialogs.open("modes");
  const dot = await simon
    .get("picker-duels")
    .evaluate((it) => getComputedStyle(it, "::after").borderTopWidth);
  expect(dot).toBe("5px");
});
