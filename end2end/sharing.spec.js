// Sending a result to somebody else, and taking scores to another browser.

import { fitShareSheet, remove } from "./support/devices.js";
import { paste, storedPlayers, words } from "./support/people.js";
import { actAsIphone } from "./support/quirks.js";
import { fixture, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

async function scoreThree(simon) {
  await simon.begin();
  return simon.player.loseAfter(2);
}

test("without a share sheet there is Copy, which says Copied only once it has", async ({ simon, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await remove(page, "Navigator", "share");
  await scoreThree(simon);
  await simon.click("share");
  await expect(simon.get("send")).toHaveCount(0);
  const copy = simon.get("copy");
  const status = simon.get("share-status");
  await copy.click();
  await expect(status).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Simon · Classic\n2 in a row\nSame lights. Can you get 3\?\nhttp.*beat=3&seed=\d+$/,
  );

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => new Promise((_, refuse) => Object.assign(window, { refuse }));
  });
  await copy.click();
  await expect(status).toBeEmpty();
  await page.evaluate(() => window.refuse(new DOMException("Denied", "NotAllowedError")));
  await expect(status).toContainText("Copying failed");

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await simon.dialogs.fill({ share: "replay" });
  await expect(status).toBeEmpty();
  await copy.click();
  await expect(status).toContainText(/Copying failed.*#replay=/s);
});

test("the share sheet gets the text; a refusal shows it, and cancelling is quiet", async ({
  simon,
  page,
}) => {
  await scoreThree(simon);
  await fitShareSheet(page);
  await simon.click("share");
  const { text } = await simon.dialogs.message();
  for (const [error, status] of [
    [undefined, ""],
    ["NotAllowedError", `Sharing failed. You can copy this instead: ${text}`],
    ["AbortError", ""],
  ]) {
    const shared = await fitShareSheet(page, error);
    await simon.get("send").first().click();
    expect(await shared()).toEqual([text]);
    await expect(simon.get("share-status")).toHaveText(status);
  }
});

test("Send and Copy hand over whatever is shown, and only the message sends a duel's move", async ({
  simon,
  page,
}) => {
  await simon.begin("#mode=classic&by=Kim&beat=1&seed=42");
  await simon.player.loseAfter(2);
  await simon.click("rematch");
  await simon.player.loseAfter(2);
  const shared = await fitShareSheet(page);
  await page.evaluate(() => {
    navigator.clipboard.writeText = (text) => navigator.share({ text });
  });
  const isSent = async () => JSON.stringify(await simon.storage.all()).includes("sent");
  await simon.click("share");

  await simon.dialogs.fill({ share: "picture" });
  await simon.click("send");
  expect(await shared()).toEqual([[{ name: expect.stringMatching(/png$/), type: "image/png" }]]);
  for (const [share, link] of [
    ["replay", "#replay="],
    ["message", "&move=2&"],
  ]) {
    expect(await isSent()).toBe(false);
    await simon.dialogs.fill({ share });
    await expect(simon.get("share-text")).toContainText(link);
    await simon.click("send");
    await simon.click("copy");
    const shown = await simon.get("share-text").textContent();
    expect((await shared()).slice(-2)).toEqual([shown, shown]);
  }
  expect(await isSent()).toBe(true);
});

test("closing Share comes back to the same place in a long list of games", async ({ simon }) => {
  await simon.open("", { stored: storedGames(Array.from({ length: 30 }, () => ({}))) });
  await simon.dialogs.open("scores");
  await simon.click("more-games");
  const row = simon.get("recent").getByTestId("share-stored").nth(17);
  await row.click();
  await simon.click("close");
  await expect(row).toBeInViewport();
});

test("a best earns a certificate to save, and a lesser game a plain picture", async ({ simon, page }) => {
  await scoreThree(simon);
  await simon.click("share");
  await simon.dialogs.fill({ share: "picture" });
  const picture = simon.get("certificate");
  await expect(picture).toHaveAccessibleName(/^Certificate, 2 in a row/);
  const unsigned = await simon.dialogs.download("copy");
  const before = await picture.getAttribute("src");
  await page.getByLabel("Your name").fill("Zoë");
  await simon.keyboard.press("Enter");
  await expect(picture).toHaveAccessibleName(/^Zoë, 2 in a row, Classic, .*Jan.*2026/);
  await expect(picture).not.toHaveAttribute("src", before);
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);

  const { name, bytes } = await simon.dialogs.download("copy");
  expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["simon-certificate.png", "PNG"]);
  expect(bytes.equals(unsigned.bytes)).toBe(false);

  await simon.dialogs.close();
  await simon.click("start");
  await simon.player.loseAfter(1);
  await simon.click("share");
  await simon.dialogs.fill({ share: "picture" });
  await expect(simon.get("picture")).toHaveAccessibleName(/^Zoë, 1 in a row, Classic/);
  await expect(picture).toBeHidden();
  await expect(page.getByLabel("Your name")).toBeHidden();
});

test("a stored game is shared from Scores just as it was from its result", async ({ simon }) => {
  await scoreThree(simon);
  await simon.click("share");
  const fresh = await simon.dialogs.message();
  await simon.dialogs.close();
  await simon.dialogs.open("scores");
  await simon.click("share-stored");
  expect(await simon.dialogs.message()).toEqual(fresh);
});

test("on a phone on its side, the button that sends is in view under the picture", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await simon.begin();
  await simon.player.loseAfter(2);
  await simon.click("share");
  await simon.dialogs.fill({ share: "picture" });
  await expect(page.locator(".picture")).toBeInViewport({ ratio: 1 });
  await expect(simon.get("copy")).toBeInViewport({ ratio: 1 });
});

test("Copy everything takes the scores to an unused installed app", async ({ simon, page, newProfile }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const stored = { ...storedPlayers("Ann"), ...storedGames([{ score: 21 }]) };
  await simon.open("", { stored, settings: { skin: "neon" } });
  await expect(simon.get("played-before")).toBeHidden();
  await simon.dialogs.open("settings");
  await simon.click("copy-everything");
  await expect(simon.get("copy-status")).toHaveText(/^Copied\. .*Open a link/);
  const everything = await page.evaluate(() => navigator.clipboard.readText());
  expect(everything).toBe((await simon.dialogs.download("export-json")).bytes.toString());

  const app = await newProfile();
  await actAsIphone(app.page, { installed: true });
  await app.open();
  await app.click("played-before");
  await paste(app, everything);
  await expect(app.get("data-status")).toContainText("Added 1 game.");
  expect((await words(app.get("data-status"))).join()).toContain("Now playing: Ann.");
  await app.dialogs.close();
  expect(await app.number("best")).toBe(21);
  await expect(app.page.locator("html")).toHaveAttribute("data-skin", "neon");
  await expect(app.get("played-before")).toBeHidden();
});

test("on a phone, the report on a pasted export comes into view with its menu", async ({ simon, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await simon.open("", { stored: storedGames([{}]) });
  await simon.dialogs.open("modes");
  await simon.click("open-link");
  await paste(simon, JSON.stringify(fixture("v1-quick/export.json")));
  await expect(simon.get("same-player")).toBeInViewport({ ratio: 1 });
});

test.describe("on the third day of play", () => {
  async function playThirdDay(simon, { isPromised }) {
    await simon.page.addInitScript((isPromised) => {
      StorageManager.prototype.persisted = async () => isPromised;
    }, isPromised);
    const days = ["2026-01-10", "2026-01-15"].map((day) => ({ at: Date.parse(day) }));
    await simon.begin("", { stored: storedGames(days) });
    await simon.player.loseAfter(1);
  }

  test("a browser that may clear the scores offers a copy, once", async ({ simon }) => {
    await playThirdDay(simon, { isPromised: false });
    await expect(simon.get("notice")).toContainText("may clear your scores");
    const { bytes } = await simon.dialogs.download("keep-copy");
    expect(JSON.parse(bytes).games).toHaveLength(3);
    await simon.reload();
    await simon.click("start");
    await simon.player.loseAfter(1);
    await expect(simon.get("notice")).toBeHidden();
  });

  test("a browser that has promised to keep them says nothing", async ({ simon }) => {
    await playThirdDay(simon, { isPromised: true });
    await expect(simon.get("notice")).toBeHidden();
  });
});
