// Party: turns, knock-outs and the ranking.

import { expect, test } from "./support/test.js";

/** Waits out the last turn, checks who is called, and lets them go. */
async function handOver(simon, name) {
  await simon.wait(60_000);
  await expect(simon.get("hand-over")).toContainText(name);
  await simon.click("ready");
  await expect(simon.get("seats").locator("[aria-current=true] .name")).toHaveText(name);
}

test("the last one standing wins, and names appear as they were typed", async ({ simon, page }) => {
  await simon.open("#mode=party&players=3");
  await page.getByLabel("Player 1").pressSequentially("<b>Zoë</b>");
  await page.getByLabel("Player 2").fill("李");
  await page.getByLabel("Player 3").pressSequentially("q m p");
  expect(await simon.ears.tones()).toEqual([]);
  await page.getByLabel("Player 3").clear();
  await simon.click("start");
  await simon.player.play();

  await handOver(simon, "李");
  const missed = await simon.player.slip();
  await expect(simon.get("state")).toHaveText("李 is out");
  await handOver(simon, "Player 3");
  expect(await simon.player.slip()).toEqual(missed);
  await handOver(simon, "<b>Zoë</b>");
  expect(await simon.player.play()).toEqual(missed);

  expect(await simon.outcome()).toBe("won");
  await expect(simon.get("result").getByRole("heading")).toHaveText("<b>Zoë</b> wins!");
  const ranking = simon.get("ranking");
  await expect(ranking.locator(".name")).toHaveText(["<b>Zoë</b>", "李", "Player 3"]);
  await expect(ranking.locator(".step")).toHaveText(["1", "2", "2"]);
  await expect(ranking.getByRole("listitem")).toContainText(["2 rounds", "0 rounds", "0 rounds"]);
  expect(await simon.number("best")).toBe(2);
});
