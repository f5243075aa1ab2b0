// The promises in fixtures/, kept by the WebAssembly build as they are by the native one.

import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const { seeds } = fixture("golden.json");

test("each golden seed deals its sequence", async ({ simon }) => {
  await simon.open();
  for (const [seed, golden] of Object.entries(seeds)) {
    await simon.follow(`#mode=practice&from=20&seed=${seed}`);
    await simon.keyboard.press("Enter");
    expect(await simon.player.watch(), seed).toEqual(golden);
  }
});

test("version 1 storage opens untouched, and resumes its game", async ({ simon, page }) => {
  const stored = fixture("v1/storage.json");
  await simon.open("", { stored });
  await expect(page.locator("html")).toHaveAttribute("data-skin", "disc");
  await expect(simon.get("notice")).toBeHidden();
  expect([await simon.phase(), await simon.number("best")]).toEqual(["paused", 6]);
  expect(await simon.storage.all()).toEqual(stored);

  await simon.click("resume");
  expect(await simon.player.play()).toEqual(seeds[0].slice(0, 3));
  expect(await simon.number("score")).toBe(6);
});

for (const [folder, games] of Object.entries({ "v1-unnamed": 7, "v1-open-duels": 27, v2: 13 })) {
  test(`${folder} opens untouched, and after a write still holds all that it exported`, async ({ simon }) => {
    const stored = fixture(`${folder}/storage.json`);
    await simon.open("", { stored });
    await expect(simon.get("notice")).toBeHidden();
    expect(await simon.storage.all()).toEqual(stored);

    await simon.click("mute");
    await simon.reload();
    await expect(simon.get("notice")).toBeHidden();
    await simon.dialogs.open("settings");
    expect(await simon.dialogs.import(JSON.stringify(fixture(`${folder}/export.json`)))).toBe(
      `Added 0 games. You already had ${games} games.`,
    );
  });
}
