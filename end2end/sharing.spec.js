// Sending a result to somebody else.

import { fitShareSheet, remove } from "./support/devices.js";
import { expect, test } from "./support/test.js";

async function scoreThree(simon) {
  await simon.begin();
  return simon.player.loseAfter(2);
}

test("a challenge in a clean profile deals the same sequence and says who won", async ({
  simon,
  newProfile,
}) => {
  const sequence = await scoreThree(simon);
  await simon.click("share");
  await simon.page.getByLabel("Your name").fill("Zoë & 李");
  const { link } = await simon.dialogs.message("challenge");

  const friend = await newProfile({ at: "2026-02-01T09:00:00Z" });
  await friend.open(link);
  await expect(friend.get("hint")).toHaveText("Zoë & 李 scored 3. Can you beat it?");
  await friend.click("start");
  await friend.player.loseAfter(1);
  await expect(friend.get("result")).toContainText("The challenge goes to Zoë & 李, 3 to 1.");
  await friend.click("retry");
  expect(await friend.player.play(3)).toEqual(sequence);
  await friend.player.loseAfter(0);
  await expect(friend.get("result")).toContainText("You beat Zoë & 李, 6 to 3.");
});

test("a replay in a clean profile shows the same game and stores nothing", async ({ simon, newProfile }) => {
  await scoreThree(simon);
  const [{ at: started }] = (await simon.eyes.trace(0)).filter(({ phase }) => phase === "countdown");
  await simon.click("share");

  const friend = await newProfile();
  await friend.open((await simon.dialogs.message("replay")).link);
  await expect(friend.get("state")).toHaveText("Press START to watch");
  await friend.click("start");
  const watched = await friend.now();
  expect([await friend.outcome(), await friend.number("score")]).toEqual(["lost", 3]);
  expect(await friend.eyes.flashes(watched)).toEqual(await simon.eyes.flashes(started));
  expect(await friend.storage.all()).toEqual({});
});

test("without a share sheet there is Copy, which says Copied only once it has", async ({ simon, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await remove(page, "Navigator", "share");
  await scoreThree(simon);
  await simon.click("share");
  await expect(simon.get("send")).toHaveCount(0);
  const summary = simon.get("share-summary");
  const [copy, status] = [summary.getByTestId("copy"), summary.getByRole("status")];
  await copy.click();
  await expect(status).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `I scored 3 in Simon (Classic), repeating 2 signals.\n${page.url()}`,
  );

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => new Promise((_, refuse) => Object.assign(window, { refuse }));
  });
  await copy.click();
  await expect(status).toBeEmpty();
  await page.evaluate(() => window.refuse(new DOMException("Denied", "NotAllowedError")));
  await expect(status).toContainText("Copying failed");

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await simon.get("share-replay").getByTestId("copy").click();
  await expect(simon.get("share-replay")).toContainText("Copying failed");
});

test("the share sheet gets the text; a refusal points to Copy, and cancelling is quiet", async ({
  simon,
  page,
}) => {
  await scoreThree(simon);
  await fitShareSheet(page);
  await simon.click("share");
  const summary = simon.get("share-summary");
  const { text } = await simon.dialogs.message("summary");
  for (const [error, status] of [
    [undefined, ""],
    ["NotAllowedError", "Sharing failed. Use Copy instead."],
    ["AbortError", ""],
  ]) {
    const shared = await fitShareSheet(page, error);
    await summary.getByTestId("send").click();
    expect(await shared()).toEqual([text]);
    await expect(summary.getByRole("status")).toHaveText(status);
  }
});

test("a new best earns a certificate to save or share, and a lesser game does not", async ({
  simon,
  page,
}) => {
  await scoreThree(simon);
  const shared = await fitShareSheet(page);
  await simon.click("certificate");
  const picture = simon.dialogs.current.getByRole("img");
  await expect(picture).toHaveAccessibleName(/^A fine player set a new best/);
  const unsigned = await simon.dialogs.download("save-certificate");
  await page.getByLabel("Your name").fill("Zoë");
  await expect(picture).toHaveAccessibleName(/^Zoë set a new best at Classic, scoring 3, on 20 Jan\w* 2026/);
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);

  const { name, bytes } = await simon.dialogs.download("save-certificate");
  expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["simon-certificate.png", "PNG"]);
  expect(bytes.equals(unsigned.bytes)).toBe(false);
  await simon.click("send");
  expect(await shared()).toEqual([[{ name, type: "image/png" }]]);
  expect(await simon.storage.games()).toMatchObject([{ name: "Zoë" }]);

  await simon.dialogs.close();
  await simon.click("start");
  await simon.player.loseAfter(1);
  await expect(simon.get("certificate")).toBeHidden();
});
