// Progress in Scores: the chart, the usual length and the suggested task.

import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

/** Classic games that reached these lengths, and slipped after `answered` presses of the next round. */
function games(lengths, answered) {
  const score = (longest) => (longest * (longest + 1)) / 2 + answered;
  return storedGames(lengths.map((longest) => ({ longest, score: score(longest) })));
}

test("the trend rises with the player, and a task starts just under their usual length", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored: games([...Array(10).fill(6), ...Array(10).fill(9)], 5) });
  await simon.click("open-scores");
  await expect(page.locator(".figure").last()).toContainText("9 +3 usual");
  const heights = await page
    .locator(".chart polyline")
    .evaluate(({ points }) => [...points].map(({ y }) => -y));
  expect(heights).toEqual(heights.toSorted((one, other) => one - other));
  expect(heights.at(-1)).toBeGreaterThan(heights[0]);

  await simon.click("suggested-task");
  await expect(simon.get("start")).toBeFocused();
  expect(await simon.fragment()).toBe("#mode=practice&from=8&add=3&pace=steady&group=3");
});
