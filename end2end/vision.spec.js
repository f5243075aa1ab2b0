// Seeing the game: contrast, symbols, forced colours and reduced motion.

import { KEYS, PADS } from "./support/player.js";
import { padMeter, SKINS, stopAnimations } from "./support/screen.js";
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
  for (let signal = 0; signal < 5; signal++) {
    while ((await simon.eyes.lit()).length > 0) await simon.wait(150);
    while ((await simon.eyes.lit()).length === 0) await simon.wait(150);
    readings.watch.push({ lit: (await simon.eyes.lit())[0], ...(await meter()) });
  }
  for (const pad of await simon.player.watch()) {
    await simon.keyboard.down(KEYS[pad]);
    readings.turn.push({ lit: pad, ...(await meter()) });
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
