// A Party of the device's players: lives, each player's own assists, the podium and the names.

import { send, storedPlayers, words } from "./support/people.js";
import { expect, test } from "./support/test.js";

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

test("seats tell apart two players of one name, and a guest who types it", async ({ simon, page }) => {
  const patientSam = { name: "Sam", aids: { patience: "endless" } };
  await simon.open("#mode=party&players=3&timer=1", { stored: storedPlayers("Sam", patientSam) });
  const pictures = () => simon.get("seats").locator(".avatar").allTextContents();
  const [first, second] = await pictures();
  await page.getByLabel("Who sits in seat 1").selectOption({ label: `${second} Sam` });
  await page.getByLabel("Who sits in seat 2").selectOption({ label: `${first} Sam` });
  await page.getByLabel("Player 3").pressSequentially("Sam");
  await expect(page.getByLabel("Who sits in seat 3").locator(":checked")).toHaveText("Guest");
  const seated = await pictures();
  expect([...new Set(seated)]).toEqual([second, first, expect.any(String)]);

  await simon.click("start");
  await expect(simon.get("seats").locator(".name")).toHaveText(["Sam", "Sam", "Sam"]);
  expect(await pictures()).toEqual(seated);
  const sequence = await simon.player.watch();
  await expect(simon.get("timer")).toContainText("no limit");
  await simon.player.press(...sequence);
  await handOver(simon, "Sam");
  await simon.player.watch();
  expect(await simon.number("timer")).toBeGreaterThan(0);
});

test("a miss costs a heart, and the podium, the history and the replay keep the names", async ({
  simon,
  newProfile,
}) => {
  const podium = (simon) => words(simon.get("ranking").locator(".name, .step"));
  await simon.begin("#mode=party&lives=2", { stored: storedPlayers("Ann", "שרה") });
  await simon.player.slip();
  await handOver(simon, "שרה");
  expect(await hearts(simon)).toEqual([1, 2]);
  await simon.player.play();
  await handOver(simon, "Ann");
  await simon.player.slip();
  await handOver(simon, "שרה");
  await simon.player.play();

  expect(await simon.outcome()).toBe("won");
  expect(await podium(simon)).toEqual(["שרה", "1", "Ann", "2"]);
  const { link } = await send(simon, "replay");
  await simon.click("open-scores");
  expect((await words(simon.get("recent"))).join()).toContain("Ann, שרה · שרה wins!");

  const friend = await newProfile();
  await friend.begin(link);
  await friend.until("over");
  expect(await podium(friend)).toEqual(await podium(simon));
});
