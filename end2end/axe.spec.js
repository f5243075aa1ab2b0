// axe-core on every mode, dialog and kind of result, each in every skin, light and dark.

import { auditor } from "./support/audit.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

async function openAudited(simon, options) {
  await simon.open("", options);
  const audit = await auditor(simon.page);
  return async (state) => expect.soft(await audit(), state).toEqual([]);
}

test("the audit notices a fault in one skin alone", async ({ simon, page }) => {
  await simon.open();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("[data-skin=neon] .state { color: #333 }");
    document.adoptedStyleSheets = [sheet];
  });
  const audit = await auditor(page);
  expect(await audit()).toEqual([
    expect.stringMatching(/^neon, light: color-contrast/),
    expect.stringMatching(/^neon, dark: color-contrast/),
  ]);
});

test("a game has no violation from before START to its result", async ({ simon }) => {
  const audit = await openAudited(simon);
  await audit("idle");
  await simon.click("start");
  await audit("countdown");
  await simon.player.play();
  await simon.keyboard.press("p");
  await audit("paused");
  await simon.keyboard.press("p");
  await simon.player.loseAfter(0);
  await audit("lost, with a new best");
  await simon.follow("#mode=encore&strict=2");
  await audit("switched off, with a notice");
  await simon.follow("#mode=party&players=4");
  await audit("naming players");
  await simon.click("start");
  await simon.player.slip();
  await simon.wait(5_000);
  await audit("hand-over");
});

test("no mode has a violation in the player's turn", async ({ simon }) => {
  const audit = await openAudited(simon);
  for (const mode of [
    "classic",
    "daily",
    "goal",
    "leap",
    "encore",
    "party",
    "1978&game=3",
    "twist&twist=surprise",
    "span",
  ]) {
    await simon.follow(`#mode=${mode}`);
    if (mode === "encore") await simon.click("power");
    await simon.get("start").press("Enter");
    if (mode.startsWith("1978")) await simon.player.slip();
    await simon.player.watch();
    await audit(mode);
  }
});

test("no mode's result has a violation", async ({ simon }) => {
  const audit = await openAudited(simon);
  for (const { fragment, mode } of fixture("v1/links.json").replays) {
    await simon.follow(fragment);
    await simon.get("start").press("Enter");
    await simon.outcome();
    await audit(mode);
  }
});

test("no dialog has a violation", async ({ simon }) => {
  const audit = await openAudited(simon, { stored: fixture("v1/storage.json") });
  await simon.follow("#mode=1978");
  for (const name of ["modes", "scores", "help", "history", "settings"]) {
    await simon.dialogs.open(name);
    if (name === "scores") await simon.click("erase");
    await audit(name);
    await simon.dialogs.close();
  }
  await simon.follow("#mode=leap");
  await simon.click("start");
  await simon.player.loseAfter(1);
  for (const [name, last] of Object.entries({ share: "share-replay", certificate: "save-certificate" })) {
    await simon.click(name);
    await simon.get(last).waitFor();
    await audit(name);
    await simon.dialogs.close();
  }
});
