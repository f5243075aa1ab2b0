// Where things are, from a small phone to a desktop.

import { SKINS } from "./support/audit.js";
import { boxes, cutOff, overflow, wearSkin } from "./support/screen.js";
import { expect, test } from "./support/test.js";

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [740, 360],
  [768, 1024],
  [1280, 800],
];
/** Between them they have every fitting, and the longest names and hints. */
const MODES = ["classic", "encore", "party&players=4&timer=1", "1978&game=2", "twist&twist=rewind"];
const FIXED =
  "header, .mode, .board, .hub, .start, .window b, .readout, .meters p, .drain, .fittings, .seats";

for (const [width, height] of SCREENS) {
  test(`at ${width}×${height} board and readout fit, and nothing shifts in play`, async ({ simon, page }) => {
    await page.setViewportSize({ width, height });
    await simon.open("", { settings: { muted: true } });
    for (const mode of MODES) {
      await simon.follow(`#mode=${mode}`);
      for (const skin of SKINS.toReversed()) {
        await wearSkin(page, skin);
        const outside = (await boxes(page, FIXED)).filter(
          ({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height,
        );
        expect
          .soft([await overflow(page), outside], `${mode}, ${skin}`)
          .toEqual([{ across: 0, down: 0 }, []]);
      }

      if (mode === "encore") await simon.get("power").press("Enter");
      const idle = await boxes(page, FIXED);
      for (const [state, reach] of Object.entries({
        countdown: () => simon.get("start").press("Enter"),
        turn: () => simon.player.watch(),
        answered: () => simon.player.play(),
      })) {
        await reach();
        expect.soft(await boxes(page, FIXED), `${mode}, ${state}`).toEqual(idle);
        expect.soft(await cutOff(page, ".state, .seats p"), `${mode}, ${state}`).toEqual([]);
      }
    }

    await simon.follow("#mode=classic");
    const board = await boxes(page, ".board");
    await simon.get("start").press("Enter");
    await simon.player.loseAfter(2);
    expect(await boxes(page, ".board")).toEqual(board);
    await expect(simon.get("result").getByRole("heading")).toBeInViewport({ ratio: 1 });
  });
}

test("on the disc, a pad's touch area is its quarter ring", async ({ simon, page }) => {
  await simon.open("", { settings: { skin: "disc" } });
  const [{ left, top, right }] = await boxes(page, ".board");
  const radius = (right - left) / 2;
  /** What lights for a click at this bearing and share of the radius. */
  const clickAt = async (degrees, reach) => {
    const angle = (degrees * Math.PI) / 180;
    await page.mouse.click(
      left + radius * (1 + reach * Math.sin(angle)),
      top + radius * (1 - reach * Math.cos(angle)),
    );
    const lit = await simon.eyes.lit();
    await simon.wait(500);
    return lit.join();
  };
  for (const [quarter, pad] of ["red", "blue", "yellow", "green"].entries()) {
    const from = 90 * quarter;
    const inside = [
      await clickAt(from + 8, 0.88),
      await clickAt(from + 45, 0.6),
      await clickAt(from + 82, 0.6),
    ];
    const [corner, hub, gap] = [
      await clickAt(from + 45, 1.1),
      await clickAt(from + 45, 0.45),
      await clickAt(from, 0.75),
    ];
    expect({ inside, corner, hub, gap }).toEqual({ inside: [pad, pad, pad], corner: "", hub: "", gap: "" });
  }
});
