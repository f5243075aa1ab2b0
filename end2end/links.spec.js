// The address bar and the mode picker.

import { expect, test } from "./support/test.js";

test("a link chooses its mode and options, however a chat app has mangled it", async ({ simon }) => {
  await simon.open();
  for (const [fragment, title] of Object.entries({
    "#mode=daily": "Daily",
    "#mode=classic": "Classic",
    "#mode=span": "Span",
    "#mode=goal": "Goal · to 10",
    "#mode=goal&to=20": "Goal · to 20",
    "#mode=leap&add=3&timer=1": "Leap · 3 more each round · timed",
    "#mode=encore&strict=1": "Encore · Strict: start over",
    "#mode=party&players=4&add=2&timer=1": "Party · 4 players · 2 more each round · timed",
    "#mode=1978&game=3&skill=4": "1978 · Last colour wins · to 31",
    "#mode=twist": "Twist · Rewind",
    "#MODE=Twist&Twist=EAR": "Twist · By ear",
    "#mode%3Dgoal%26to%3D20": "Goal · to 20",
    "#mode=leap&utm_source=chat&add=2).": "Leap · 2 more each round",
  })) {
    await simon.follow(fragment);
    await expect(simon.get("open-modes"), fragment).toHaveText(title);
    expect(await simon.phase(), fragment).toBe(title.startsWith("Encore") ? "off" : "idle");
    await expect(simon.get("notice"), fragment).toBeHidden();
  }
});

test("a bad link gives a notice that names the fault, and a playable board", async ({ simon }) => {
  await simon.open();
  for (const [fragment, fault] of [
    ["#mode=chess", "mode=chess"],
    ["#mode=goal&to=15", "to=15"],
    ["#mode=leap&add=<b>9", "add=<b>9"],
    ["#mode=classic&seed=4294967296", "seed=4294967296"],
    ["#mode=daily&seed=1", "seed=1"],
    ["#replay=1.classic.42.3700y100u27", "cut short"],
    ["#replay=2.classic.42.0z", "newer version"],
    ["#replay=1.classic.42.99999999999999999999999y0z", "damaged"],
    [`#mode=goal&x=${"x".repeat(65_536)}`, "over the limit of 64 KB"],
  ]) {
    await simon.follow(fragment);
    await expect(simon.get("notice")).toContainText(fault);
    await simon.get("start").press("Enter");
    await simon.player.loseAfter(1);
    expect(await simon.number("score"), fault).toBe(1);
  }
});

test("the picker shows options for the chosen mode alone, and its choice is remembered", async ({
  simon,
}) => {
  await simon.open();
  await simon.dialogs.open("modes");
  await expect(simon.dialogs.current.locator("[data-mode]")).toHaveCount(10);
  await expect(simon.dialogs.current.getByRole("radio")).toHaveCount(0);
  await simon.dialogs.pick("goal");
  await expect(simon.dialogs.field("to")).toHaveCount(2);
  await simon.dialogs.pick("leap");
  await simon.dialogs.fill({ add: "2" });
  await expect(simon.dialogs.field("to")).toHaveCount(0);
  await simon.click("done");
  expect(await simon.fragment()).toBe("#mode=leap&add=2&timer=0");
  await expect(simon.page).toHaveTitle("Simon · Leap");

  await simon.open();
  await expect(simon.get("open-modes")).toHaveText("Leap · 2 more each round");
});

test("How to play leads with the current mode, and its story credits the original", async ({ simon }) => {
  await simon.open("#mode=span");
  await simon.dialogs.open("help");
  await expect(simon.dialogs.current).toHaveAccessibleName("How to play");
  await expect(simon.dialogs.current.getByRole("heading", { level: 3 }).first()).toHaveText("Span");
  await simon.click("open-history");
  await expect(simon.dialogs.current).toContainText(
    /Ralph Baer.*Howard Morrison.*1978.*Hasbro.*unaffiliated/s,
    { useInnerText: true },
  );
});
