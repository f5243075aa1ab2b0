// Seeing the game: contrast, symbols, forced colours and reduced motion.

import { KEYS, PADS } from "./support/player.js";
import { light, luminance, padMeter, SKINS, stopAnimations } from "./support/screen.js";
import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 } });

/**
 * Measures a round as it is shown and as it is answered. Each pad's dimmest lit reading is set against
 * its brightest unlit one, in which a neighbour spills light on it. docs/accessibility.md quotes the output.
 */
async function expectContrast(simon, mode, label) {
  // This seed's first five signals use every pad.
  await simon.follow(`#mode=${mode}&seed=3`);
  await simon.click("start");
  await simon.player.play(4);
  const meter = await padMeter(simon.page);
  const readings = { watch: [], turn: [] };
  const read = async (all, lit) => {
    if (!all.some((reading) => reading.lit === lit)) all.push({ lit, ...(await meter()) });
  };
  for (let signal = 0; signal < 5; signal++) {
    while ((await simon.eyes.lit()).length > 0) await simon.wait(150);
    while ((await simon.eyes.lit()).length === 0) await simon.wait(150);
    await read(readings.watch, (await simon.eyes.lit())[0]);
  }
  for (const pad of await simon.player.watch()) {
    await simon.keyboard.down(KEYS[pad]);
    await read(readings.turn, pad);
    await simon.keyboard.up(KEYS[pad]);
    await simon.wait(400);
  }
  for (const [phase, all] of Object.entries(readings)) {
    expect(new Set(all.map(({ lit }) => lit))).toEqual(new Set(PADS));
    const ratios = PADS.map((pad) => {
      const when = (isLit) => all.filter(({ lit }) => (lit === pad) === isLit).map((it) => it[pad] + 0.05);
      return Math.min(...when(true)) / Math.max(...when(false));
    });
    console.log(`${label}, ${phase}: ${PADS.map((pad, at) => `${pad} ${ratios[at].toFixed(1)}`).join(", ")}`);
    expect.soft(Math.min(...ratios), `${label}, ${phase}`).toBeGreaterThanOrEqual(3);
  }
}

for (const skin of SKINS) {
  test(`in play, lit against unlit is at least 3:1 for each pad in ${skin}`, async ({ simon }) => {
    await simon.open("", { settings: { skin, muted: true } });
    await expectContrast(simon, "classic", skin);
    await expectContrast(simon, "twist&twist=surprise", `${skin}, Surprise`);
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
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  expect(await colours()).toEqual(usual);
  await expectContrast(simon, "classic", "disc, forced colours");
});

/** The contrast ratio against the page of the first colour in a CSS property of the first element that matches. */
async function contrastOf(page, selector, property) {
  const data = await page.evaluate(
    ([selector, property]) => {
      const [colour] = getComputedStyle(document.querySelector(selector))[property].match(/rgba?\(.*?\)/);
      const canvas = new OffscreenCanvas(2, 1).getContext("2d");
      canvas.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
      canvas.fillRect(0, 0, 2, 1);
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 2, 1).data];
    },
    [selector, property],
  );
  const both = [0, 1].map((pixel) => luminance(light({ data }, pixel)) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

test("in a light and a dark contrast theme, the track and the chart are at least 4.5:1", async ({
  simon,
  page,
}) => {
  const games = Array.from({ length: 24 }, (_, game) => ({ longest: 5 + (game % 6), score: 15 + game }));
  await simon.begin("#mode=classic", { stored: storedGames(games) });
  await simon.player.loseAfter(2);
  await simon.dialogs.open("scores");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    for (const [selector, property] of [
      [".track", "backgroundImage"],
      [".track i", "backgroundColor"],
      [".track b", "color"],
      [".track .best", "color"],
      [".chart text", "fill"],
      [".chart line", "stroke"],
      [".chart polyline", "stroke"],
      [".chart circle", "fill"],
      [".chart .peak", "fill"],
    ]) {
      expect
        .soft(await contrastOf(page, selector, property), `${selector}, ${colorScheme}`)
        .toBeGreaterThanOrEqual(4.5);
    }
  }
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

test("with reduced motion nothing is animated but the time left", async ({ simon, page }) => {
  const motionsInGames = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    const motions = new Set();
    const look = async () => {
      const names = await page.evaluate(() =>
        document.getAnimations().map((it) => it.animationName ?? it.transitionProperty),
      );
      for (const name of names) motions.add(name.replace(/-\d$/, ""));
    };
    for (const mode of ["twist&twist=bounce", "goal"]) {
      await simon.follow(`#mode=${mode}`);
      await look();
      await simon.click("start");
      await simon.player.watch();
      await look();
      await simon.player.play();
      await look();
      await simon.player.loseAfter(0);
      await simon.dialogs.open("help");
      await look();
      await simon.dialogs.close();
    }
    return [...motions];
  };
  await simon.open();
  await stopAnimations(page);
  expect(await motionsInGames("reduce")).toEqual(["drain"]);
  expect(await motionsInGames("no-preference")).toEqual(expect.arrayContaining(["rotate", "pulse", "rise"]));
});
