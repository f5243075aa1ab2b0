// A Party of the device's players: lives, each player's own assists, the podium and the names.

import { send, storedPlayers, words } from "./support/people.js";
import { expect, test } from "./support/test.js";

const stored = storedPlayers("Ann", { name: "Mia", aids: { slow: true, patience: "endless" } }, "שרה");

/** Waits out the last turn, checks who is called, and lets them go. */
async function handOver(simon, name) {
  await simon.wait(10_000);
  expect(await words(simon.get("hand-over"))).toEqual([`${name} is next`]);
  await simon.click("ready");
  await expect(simon.get("seats").locator("[aria-current=true] .name")).toHaveText(name);
}

function hearts(simon) {
  const seats = simon.get("seats").locator(".lives");
  return seats.evaluateAll((all) => all.map((lives) => lives.querySelectorAll("svg:not(.spent)").length));
}

test("the picker suggests three lives, and seats are filled from the device's players", async ({
  simon,
  page,
}) => {
  await simon.open("", { stored });
  await simon.click("open-modes");
  await page.locator("[data-mode=party]").click();
  await simon.click("done");
  expect(await hearts(simon)).toEqual([3, 3]);
  await expect(page.getByLabel("Player 1")).toHaveValue("Ann");
  await expect(page.getByLabel("Player 2")).toHaveValue("Mia");

  const picture = simon.get("seats").locator(".avatar").last();
  const mias = await picture.textContent();
  await page.getByLabel("Who sits in seat 2").selectOption("שרה");
  await expect(picture).not.toHaveText(mias);
  await simon.click("start");
  await expect(simon.get("seats").locator(".name")).toHaveText(["Ann", "שרה"]);
});

test("lives run out, and the podium, the history and the replay keep the names", async ({
  simon,
  newProfile,
}) => {
  const podium = (simon) => words(simon.get("ranking").locator(".name, .step"));
  await simon.begin("#mode=party&players=3&lives=2", { stored });
  const missed = await simon.player.slip();
  await handOver(simon, "Mia");
  expect(await hearts(simon)).toEqual([1, 2, 2]);
  expect(await simon.player.play()).toEqual(missed);
  for (const [name, move] of [
    ["שרה", "slip"],
    ["Ann", "slip"],
    ["Mia", "play"],
    ["שרה", "slip"],
  ]) {
    await handOver(simon, name);
    await simon.player[move]();
  }
  await simon.reload();
  expect(await hearts(simon)).toEqual([0, 2, 0]);
  await simon.click("resume");
  await handOver(simon, "Mia");
  await simon.player.play();

  expect(await simon.outcome()).toBe("won");
  expect(await words(simon.get("result").getByRole("heading"))).toEqual(["Mia wins!"]);
  expect(await podium(simon)).toEqual(["Mia", "1", "שרה", "2", "Ann", "3"]);
  const { link } = await send(simon, "share-replay");
  await simon.click("open-scores");
  expect((await words(simon.get("recent"))).join()).toContain("Ann, Mia, שרה · Mia wins!");

  const friend = await newProfile();
  await friend.open(link);
  await expect(friend.get("seats").locator(".name")).toHaveText(["Ann", "Mia", "שרה"]);
  await friend.click("start");
  await friend.until("over");
  expect(await podium(friend)).toEqual(await podium(simon));
});
