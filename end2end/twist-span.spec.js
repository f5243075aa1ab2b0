// The four twists, and the memory-span test.

import { PITCHES } from "./support/ears.js";
import { PADS } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

test("Bounce moves the pads, and keys and names follow the places they move to", async ({ simon }) => {
  const places = { q: "Top left", w: "Top right", a: "Bottom left", s: "Bottom right" };
  const pressWhereItIs = async (pad) => {
    const key = await simon.pad(pad).evaluate(async (button) => {
      for (const move of button.getAnimations()) move.finish();
      const [own, board] = [button, button.parentElement].map((element) => element.getBoundingClientRect());
      const past = (edge, size) => Number(own[edge] + own[size] / 2 > board[edge] + board[size] / 2);
      return "qwas"[2 * past("y", "height") + past("x", "width")];
    });
    await expect(simon.pad(pad)).toHaveAccessibleName(new RegExp(`^${pad}, ${places[key]}$`, "i"));
    await expect(simon.pad(pad)).toHaveAttribute("aria-keyshortcuts", key.toUpperCase());
    await simon.keyboard.press(key);
  };
  await simon.begin("#mode=twist&twist=bounce&seed=1");
  await simon.wait(3_999);
  await expect(simon.get("state")).toHaveText("Follow the colours");
  await expect(simon.pad("green")).not.toHaveAccessibleName(/Top left/);
  await simon.player.play(3, pressWhereItIs);
  await simon.player.slip();
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["lost", 6]);
});

test("Surprise has one colour, symbol and tone, and names the places", async ({ simon, page }) => {
  await simon.begin("#mode=twist&twist=surprise&seed=1");
  await simon.ears.ready();
  const pads = page.locator("[data-pad]");
  const faces = await pads.evaluateAll((pads) =>
    pads.map((pad) => ({
      name: pad.ariaLabel,
      look: [
        getComputedStyle(pad.querySelector(".lens")).backgroundColor,
        getComputedStyle(pad.querySelector(".marks"), "::before").clipPath,
      ].join(),
    })),
  );
  expect(faces.map(({ name }) => name)).toEqual(["Top left", "Top right", "Bottom left", "Bottom right"]);
  expect(new Set(faces.map(({ look }) => look)).size).toBe(1);
  expect(await simon.player.play(3)).toEqual(["red", "yellow", "blue"]);
  expect(new Set(await simon.ears.pitches()).size).toBe(1);
  await simon.player.slip();
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["lost", 6]);
});

test("By ear will not start muted, and is then played from its tones alone", async ({ simon }) => {
  await simon.begin("#mode=twist&twist=ear&seed=1", { settings: { muted: true } });
  await expect(simon.get("notice")).toContainText("By ear needs sound");
  expect(await simon.phase()).toBe("idle");

  await simon.click("mute");
  await simon.click("start");
  await simon.ears.ready();
  for (let round = 1; round <= 3; round++) {
    expect(await simon.player.watch()).toEqual([]);
    const heard = (await simon.ears.pitches()).slice(-round);
    await simon.player.press(...heard.map((hertz) => PADS.find((pad) => PITCHES[pad] === hertz)));
  }
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["lost", 6]);
});

test("Span follows the staircase to a mean span, and plots its trials", async ({ simon }) => {
  const trials = "3✓ 4✓ 5✓ 6✗ 6✓ 7✗ 7✗ 6✓ 7✓ 8✗ 8✗ 7✗ 7✗ 6✓".split(" ");
  await simon.begin("#mode=span");
  for (const [index, [length, mark]] of trials.entries()) {
    expect(await (mark === "✓" ? simon.player.play() : simon.player.slip())).toHaveLength(Number(length));
    await expect(simon.get("round")).toHaveText(`Trial ${index + 1} of 14`);
  }
  expect([await simon.outcome(), await simon.number("score")]).toEqual(["ended", 6.45]);
  await expect(simon.get("result")).toContainText(/^6\.45 mean span.*no measure of your health/);
  const asText = trials.map(([length, mark]) => `${length} ${mark === "✓" ? "correct" : "missed"}`);
  await expect(simon.get("trials")).toContainText(asText.join(", "));

  await simon.dialogs.open("scores");
  await expect(simon.get("statistics")).toContainText(/6\.45/);
});
