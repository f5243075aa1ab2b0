// Seeing the game: contrast, symbols, forced colours, reduced motion and large text.

import { SKINS } from "./support/audit.js";
import { KEYS, PADS } from "./support/player.js";
import { boxes, luminance, overflow } from "./support/screen.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 } });

/** Prints the ratios too: docs/accessibility.md quotes them. */
async function expectContrast(simon, label) {
  const unlit = await luminance(simon.page, PADS);
  const ratios = [];
  for (const [index, pad] of PADS.entries()) {
    await simon.keyboard.press(KEYS[pad]);
    const [lit] = await luminance(simon.page, [pad]);
    ratios.push((lit + 0.05) / (unlit[index] + 0.05));
  }
  await simon.wait(1_000);
  console.log(`${label}: ${PADS.map((pad, index) => `${pad} ${ratios[index].toFixed(1)}`).join(", ")}`);
  expect.soft(Math.min(...ratios), label).toBeGreaterThanOrEqual(3);
}

for (const skin of SKINS) {
  test(`lit against unlit is at least 3:1 for each pad in ${skin}`, async ({ simon }) => {
    await simon.open("", { settings: { skin, muted: true } });
    await expectContrast(simon, skin);
    await simon.follow("#mode=twist&twist=surprise");
    await expectContrast(simon, `${skin}, Surprise`);
  });
}

test("in forced colours lit against unlit holds, and the pads keep their colours", async ({
  simon,
  page,
}) => {
  const colours = () =>
    page.locator(".lens").evaluateAll((lenses) => lenses.map((lens) => getComputedStyle(lens).background));
  await simon.open();
  const usual = await colours();
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  expect(await colours()).toEqual(usual);
  await expectContrast(simon, "arcade, forced colours");
});

test("each pad bears a symbol of its own, until symbols are switched off", async ({ simon, page }) => {
  const symbols = () =>
    page.locator(".marks").evaluateAll((marks) =>
      marks
        .map((mark) => getComputedStyle(mark, "::before"))
        .filter(({ content }) => content !== "none")
        .map(({ clipPath }) => clipPath),
    );
  await simon.open();
  expect(new Set(await symbols()).size).toBe(4);
  await simon.dialogs.changeSettings({ symbols: false });
  expect(await symbols()).toEqual([]);
});

test("with reduced motion nothing is animated, and the pads still light", async ({ simon, page }) => {
  await simon.open();
  await page.evaluate(() => {
    window.motions = [];
    addEventListener("animationstart", (event) => window.motions.push(event.animationName));
    addEventListener("transitionrun", (event) => window.motions.push(event.propertyName));
  });
  const motionsInGames = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    for (const mode of ["twist&twist=bounce", "goal"]) {
      await simon.follow(`#mode=${mode}`);
      await simon.click("start");
      await simon.player.play(1, (pad) => simon.pad(pad).click());
      await simon.player.loseAfter(0);
      await simon.get("retry").hover();
    }
    // The time bar is a reading, not a decoration.
    return page.evaluate(() => window.motions.splice(0).filter((name) => !name.startsWith("drain")));
  };
  expect(await motionsInGames("reduce")).toEqual([]);
  expect(await motionsInGames("no-preference")).toEqual(expect.arrayContaining(["translate", "pulse"]));
});

test("at 200% text a game and every dialog fit the width of a phone", async ({ simon, page }) => {
  const expectToFit = async (state) => {
    const outside = (await boxes(page, "button, input, select, td, p:not(.unseen)")).filter(
      ({ left, right }) => left < 0 || right > page.viewportSize().width,
    );
    expect.soft([(await overflow(page)).across, outside], state).toEqual([0, []]);
  };
  const session = await page.context().newCDPSession(page);
  await simon.open("", { stored: fixture("v1/storage.json") });
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await expectToFit("paused");
  await simon.click("resume");
  await simon.player.play(2, (pad) => simon.pad(pad).click());
  await expectToFit("playing");
  await simon.player.loseAfter(0);
  await expectToFit("result");
  for (const opener of ["share", "open-modes", "open-scores", "open-help", "open-history", "open-settings"]) {
    await simon.click(opener);
    await expectToFit(opener);
    await simon.dialogs.close();
  }
});
