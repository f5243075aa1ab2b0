// The address bar and the mode picker.

import { expect, test } from "./support/test.js";

test("a bad link gives a notice that names the fault, and a playable board", async ({ simon }) => {
  await simon.open();
  await simon.follow("#mode=leap&add=<b>9");
  await expect(simon.get("notice")).toContainText("add=<b>9");
  await simon.click("start");
  await simon.player.loseAfter(1);
  expect(await simon.number("score")).toBe(1);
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
