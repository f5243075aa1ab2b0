// No large area flashes more than three times a second, measured on the frames as they are drawn.

import { film, stepAnimations } from "./support/film.js";
import { addStyle, SKINS, stopAnimations } from "./support/screen.js";
import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

/** WCAG allows a quarter of 341×256 pixels. This is that share of the board at its largest, 900 pixels. */
const LARGE = (341 * 256) / 4 / 900 ** 2;

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 0.2, reducedMotion: "no-preference" });

async function begin(simon, address, skin) {
  test.slow();
  const stored = storedGames([{ mode: "1978-1-2", score: 9, longest: 9 }]);
  await simon.open(address, { stored, settings: { skin, muted: true } });
  await stopAnimations(simon.page);
  await simon.click("start");
}

/** Completes rounds. Only the animations of the last press are left to run. */
async function play(simon, rounds) {
  await simon.player.play(rounds - 1);
  const sequence = await simon.player.watch();
  await simon.player.press(...sequence.slice(0, -1));
  await simon.wait(500);
  await stepAnimations(simon.page, 10_000);
  await simon.player.press(sequence.at(-1));
}

/** Prints the areas too: docs/accessibility.md quotes them. */
async function expectCalm(simon, millis, label) {
  const { changed, flashed } = await film(simon, millis);
  console.log(`${label}: ${(100 * changed).toFixed(1)}% changed, ${(100 * flashed).toFixed(1)}% flashed`);
  expect.soft(changed, label).toBeGreaterThan(LARGE);
  expect.soft(flashed, label).toBeLessThan(LARGE);
}

async function untilShowing(simon) {
  while ((await simon.phase()) !== "showing") await simon.wait(200);
  await stepAnimations(simon.page, 10_000);
}

for (const skin of SKINS) {
  test(`top speed and a loss, in ${skin}`, async ({ simon }) => {
    await begin(simon, "#mode=1978&skill=2", skin);
    await play(simon, 13);
    await untilShowing(simon);
    await expectCalm(simon, 1_600, `${skin}, top speed`);
    await simon.player.watch();
    await stepAnimations(simon.page, 10_000);
    await simon.player.slip();
    await expectCalm(simon, 1_600, `${skin}, loss`);
  });
}

// Every skin has the same gold and the same shows, so these are filmed in one.
test("a level, passing the best and a win in 1978", async ({ simon }) => {
  const board = simon.get("board");
  await begin(simon, "#mode=1978&skill=2", "neon");
  await play(simon, 8);
  await expect(board).toHaveAttribute("data-highlight", "level");
  await expectCalm(simon, 1_200, "level");
  await play(simon, 2);
  await expect(board).toHaveAttribute("data-highlight", "best");
  await expectCalm(simon, 1_200, "passing the best");
  await play(simon, 4);
  await expectCalm(simon, 2_000, "1978's win");
});

test("a win, and the whole of its celebration", async ({ simon }) => {
  await begin(simon, "#mode=practice&to=1", "neon");
  await play(simon, 1);
  await expectCalm(simon, 5_600, "win and celebration");
  await expect(simon.get("board")).toHaveClass(/celebrating/);
});

test("the measure fails a spill that reaches across the stage, and a celebration that strobes", async ({
  simon,
  page,
}) => {
  await begin(simon, "#mode=1978&skill=2", "disc");
  await play(simon, 13);
  await untilShowing(simon);
  await addStyle(page, ".board .pad::before { inset: -300%; mask-image: none; background: #fff8 }");
  expect((await film(simon, 1_400)).flashed).toBeGreaterThan(LARGE);
  await addStyle(page, ".board.celebrating .sparks::before { background: gold; animation: pulse 280ms 9 }");
  await play(simon, 1);
  await simon.until("over");
  expect((await film(simon, 1_400)).flashed).toBeGreaterThan(LARGE);
});
