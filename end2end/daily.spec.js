// The Daily: one sequence for a calendar date, wherever and however that date arrives.

import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const { days } = fixture("golden.json");

async function streak(simon) {
  await simon.dialogs.open("scores");
  const [, figure] = (await simon.get("statistics").textContent()).match(/Streak (\d+)/);
  await simon.dialogs.close();
  return Number(figure);
}

test("the first attempt ranks and is shared without spoilers; later ones are practice", async ({ simon }) => {
  await simon.begin("#mode=daily");
  const sequence = await simon.player.loseAfter(2);
  await simon.click("share");
  const { text, link } = await simon.dialogs.message("summary");
  expect(text).toMatch(/^I scored 3 in the Simon Daily of .*2026/);
  expect(text).not.toMatch(/\b(green|red|yellow|blue)\b|🟩|🟥|🟨|🟦/iu);
  expect(new URL(link).hash).toBe("#mode=daily");
  await expect(simon.dialogs.current.getByTestId("copy")).toHaveCount(1);
  await simon.dialogs.close();

  await simon.click("start");
  expect(await simon.player.play(3)).toEqual(sequence);
  await simon.player.loseAfter(0);
  await expect(simon.get("result")).toContainText("Practice");
  expect([await simon.number("best"), await streak(simon)]).toEqual([3, 1]);
});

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
    expect(await streak(simon)).toBe(3);
  });
});

test("an open tab notices a new day when it is shown or focused", async ({ simon, page }) => {
  await simon.open("#mode=daily");
  const signal = (name) => () => page.evaluate((name) => dispatchEvent(new Event(name)), name);
  for (const [day, comeBack] of [
    [21, () => simon.setHidden(false)],
    [22, signal("focus")],
    [23, signal("pageshow")],
  ]) {
    await page.clock.setSystemTime(`2026-01-${day}T08:00:00Z`);
    await comeBack();
    await expect(simon.get("hint")).toContainText(`${day} Jan`);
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
