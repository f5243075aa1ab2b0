// Sending a result to somebody else.

import { fitShareSheet, remove } from "./support/devices.js";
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
  const [copy, status] = [simon.get("share-summary").getByTestId("copy"), simon.get("share-status")];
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
  await simon.get("share-replay").getByTestId("copy").click();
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

test("a best earns a certificate to save, and a lesser game a plain picture", async ({ simon, page }) => {
  await scoreThree(simon);
  await simon.click("share");
  const picture = simon.get("certificate");
  await expect(picture).toHaveAccessibleName(/^Certificate, 2 in a row/);
  const unsigned = await simon.dialogs.download("save-certificate");
  const before = await picture.getAttribute("src");
  await page.getByLabel("Your name").fill("Zoë");
  await expect(picture).toHaveAccessibleName(/^Zoë, 2 in a row, Classic, .*Jan.*2026/);
  await expect(picture).not.toHaveAttribute("src", before);
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);

  const { name, bytes } = await simon.dialogs.download("save-certificate");
  expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["simon-certificate.png", "PNG"]);
  expect(bytes.equals(unsigned.bytes)).toBe(false);
  expect(await simon.storage.games()).toMatchObject([{ name: "Zoë" }]);

  await simon.dialogs.close();
  await simon.click("start");
  await simon.player.loseAfter(1);
  await simon.click("share");
  await expect(simon.get("picture")).toHaveAccessibleName(/^Zoë, 1 in a row, Classic/);
  await expect(picture).toBeHidden();
  await expect(page.getByLabel("Your name")).toBeHidden();
});

test("a stored game is shared from Scores just as it was from its result", async ({ simon }) => {
  await scoreThree(simon);
  await simon.click("share");
  const fresh = await simon.dialogs.message();
  await simon.dialogs.close();
  await simon.click("again");
  await simon.player.loseAfter(1);

  await simon.reload();
  await simon.dialogs.open("scores");
  await simon.get("recent").getByTestId("share-stored").last().click();
  await expect(simon.get("certificate")).toBeVisible();
  expect(await simon.dialogs.message()).toEqual(fresh);

  await simon.follow(new URL((await simon.dialogs.message("replay")).link).hash);
  await simon.click("start");
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["lost", 3]);
});

test("on a phone on its side, the button that sends is in view under the picture", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await simon.begin();
  await simon.player.loseAfter(2);
  await simon.click("share");
  await expect(page.locator(".picture")).toBeInViewport({ ratio: 1 });
  await expect(simon.get("share-summary").getByTestId("copy")).toBeInViewport({ ratio: 1 });
});
