// The Daily: one sequence for a calendar date, wherever and however that date arrives.

import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const { days } = fixture("golden.json");

test("one date is one sequence in time zones 25 hours apart", async ({ newProfile }) => {
  for (const [timezoneId, at] of [
    ["Pacific/Kiritimati", "2026-01-15T00:01:00+14:00"],
    ["Pacific/Pago_Pago", "2026-01-15T23:58:00-11:00"],
  ]) {
    const simon = await newProfile({ timezoneId, at });
    await simon.begin("#mode=daily");
    expect(await simon.player.play(5), timezoneId).toEqual(days["2026-01-15"].slice(0, 5));
  }
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York", now: "2026-03-07T23:59:58-05:00" });

  test("a game belongs to the day it began, and the day the clocks change is one day", async ({ simon }) => {
    await simon.begin("#mode=daily");
    await simon.player.loseAfter(1);
    for (const time of ["2026-03-08T23:30:00-04:00", "2026-03-09T00:30:00-04:00"]) {
      await simon.page.clock.setSystemTime(time);
      await simon.click("start");
      await simon.player.loseAfter(1);
    }
    const played = (await simon.storage.games()).map(({ day }) => day);
    expect(played).toEqual(["2026-03-07", "2026-03-08", "2026-03-09"]);
    expect(await simon.number("streak")).toBe(3);
  });
});

test("an open tab notices a new day on visibilitychange, focus and pageshow", async ({ simon, page }) => {
  await simon.open("#mode=daily");
  const signal = (name) => () => page.evaluate((name) => dispatchEvent(new Event(name)), name);
  for (const [day, comeBack] of [
    [21, () => simon.setHidden(false)],
    [22, signal("focus")],
    [23, signal("pageshow")],
  ]) {
    await page.clock.setSystemTime(`2026-01-${day}T08:00:00Z`);
    await comeBack();
    await expect(simon.get("daily")).toContainText(new RegExp(`${day} Jan|Jan ${day}`));
  }
});

test("setting the device's clock in mid-game does not disturb it", async ({ simon, page }) => {
  await simon.begin("#mode=daily");
  for (const time of ["2026-01-21T12:00:00Z", "2026-01-19T12:00:00Z"]) {
    await simon.player.watch();
    await page.clock.setSystemTime(time);
    await simon.player.play();
  }
  await simon.player.slip();
  expect(await simon.storage.games()).toMatchObject([{ day: "2026-01-20", score: 3, outcome: "lost" }]);
});

test.describe("from its first day", () => {
  test.use({ now: "2026-12-25T12:00:00Z" });

  const week = (simon) => simon.get("week").locator("b").allTextContents();

  test("a page left open turns to the new day at midnight", async ({ simon }) => {
    await simon.page.clock.setSystemTime("2026-12-25T23:55:00Z");
    await simon.begin("#mode=daily");
    await simon.player.loseAfter(1);
    await expect(simon.get("daily")).toContainText("Daily #1 · next in 0 h");
    await simon.wait(300_000);
    await expect(simon.get("daily")).toContainText("Daily #2 · next in 24 h");
    await expect(simon.get("result")).toBeHidden();
    expect(await week(simon)).toEqual(["", "", "", "", "", "1", ""]);

    await simon.click("start");
    await simon.player.loseAfter(2);
    expect([await simon.number("best"), await simon.number("streak")]).toEqual([3, 2]);
  });
});

test("among ten friends on a phone, the player's own length is in view", async ({ simon, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await simon.open("#mode=daily");
  for (let friend = 0; friend < 10; friend++) {
    await simon.follow(
      `#mode=daily&day=2026-01-20&by=Friend${friend}&id=0mkfedmo00000${friend}&got=${friend + 3}`,
    );
  }
  await simon.click("start");
  await simon.player.loseAfter(2);
  await expect(simon.get("friends").getByText("You")).toBeInViewport({ ratio: 1 });
});
