// The promises in fixtures/, kept by the WebAssembly build as they are by the native one.

import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const { seeds, days } = fixture("golden.json");
const { challenge, replays } = fixture("v1/links.json");

test("each golden seed deals its sequence", async ({ simon }) => {
  await simon.open();
  for (const [seed, golden] of Object.entries(seeds)) {
    // This is the quickest way to a long sequence: 22 signals in eight rounds.
    await simon.follow(`#mode=leap&add=3&seed=${seed}`);
    await simon.keyboard.press("Enter");
    expect((await simon.player.play(8)).slice(0, 20), seed).toEqual(golden);
  }
});

test("each golden date deals its Daily", async ({ simon, page }) => {
  await simon.open("#mode=daily");
  for (const [day, golden] of Object.entries(days)) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await simon.setHidden(false);
    await simon.keyboard.press("Enter");
    expect(await simon.player.loseAfter(5), day).toEqual(golden.slice(0, 6));
  }
});

test("version 1 storage opens untouched, exports as it did, and resumes its game", async ({
  simon,
  page,
}) => {
  const stored = fixture("v1/storage.json");
  await simon.open("", { stored });
  await expect(page.locator("html")).toHaveAttribute("data-skin", "disc");
  await expect(simon.get("notice")).toBeHidden();
  expect([await simon.phase(), await simon.number("best")]).toEqual(["paused", 6]);
  expect(await simon.storage.all()).toEqual(stored);

  await simon.dialogs.open("settings");
  expect(JSON.parse((await simon.dialogs.download("export-json")).bytes)).toEqual(fixture("v1/export.json"));
  await simon.dialogs.close();
  await simon.click("resume");
  expect(await simon.player.play()).toEqual(seeds[0].slice(0, 3));
  expect(await simon.number("score")).toBe(6);
});

test("version 1 links open their challenge and play their replays to the end", async ({ simon }) => {
  await simon.open(challenge.fragment);
  await expect(simon.page.getByRole("heading", { level: 2 })).toContainText(challenge.by);
  expect(await simon.number("hint")).toBe(Number(challenge.beat));
  await expect(simon.get("open-modes")).toContainText("Leap · 2 more each round · timed");

  for (const { fragment, mode, outcome, score, longest } of replays) {
    await simon.follow(fragment);
    await simon.get("start").press("Enter");
    expect([await simon.outcome(), await simon.number("score")], mode).toEqual([outcome, Number(score)]);
    expect(await simon.number("reached"), mode).toBe(Number(longest));
  }
  expect(await simon.storage.games()).toEqual([]);
});
