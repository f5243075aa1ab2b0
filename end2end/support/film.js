// Films the page frame by frame, and finds what flashes by the definitions of WCAG 2.2, section 2.3.1.

import { decode, light, luminance } from "./screen.js";

/** Half of the shortest darkness between two signals, in milliseconds. */
const FRAME = 25;

/** Each is scaled so that a change of 1 is the least that counts. */
const MEASURES = [
  // A change between two luminances that are both above 0.8 does not count, and this errs on the safe side.
  (rgb) => luminance(rgb) / 0.1,
  // Saturated red.
  ([red, green, blue]) => (red >= 0.8 * (red + green + blue) ? ((red - green - blue) * 320) / 20 : 0),
];

/**
 * Steps the fake clock and the CSS animations together, which `stopAnimations` must be holding.
 * Returns the areas that `changed` at all and that `flashed` over three times in a second, as shares
 * of the board's own. The whole screen is counted.
 */
export async function film(simon, millis) {
  const { page } = simon;
  const session = await page.context().newCDPSession(page);
  // Small pictures are quick to take and to read. Without `scale`, the page is drawn at full size between them.
  await session.send("Emulation.setDeviceMetricsOverride", {
    ...page.viewportSize(),
    deviceScaleFactor: 0.2,
    scale: 0.2,
    mobile: false,
  });
  const pictures = [];
  for (let time = 0; time <= millis; time += FRAME) {
    const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
    pictures.push(data);
    await Promise.all([stepAnimations(page, FRAME), simon.wait(FRAME)]);
  }
  const frames = await decode(page, pictures);
  const side = ((await simon.get("board").boundingBox()).width * frames[0].width) / page.viewportSize().width;

  const areas = { changed: 0, flashed: 0 };
  const colours = frames.map(({ data }) => new Uint32Array(data.slice().buffer));
  for (let pixel = 0; pixel < colours[0].length; pixel++) {
    // Most of the screen stands still.
    if (colours.every((frame) => frame[pixel] === colours[0][pixel])) continue;
    const lights = frames.map((frame) => light(frame, pixel));
    const changes = MEASURES.map((measure) => opposingChanges(lights.map(measure)));
    if (changes.some((times) => times.length > 0)) areas.changed += 1 / side ** 2;
    if (changes.some(isTooFast)) areas.flashed += 1 / side ** 2;
  }
  return areas;
}

/** Three flashes are six changes. */
function isTooFast(times) {
  return times.some((time, index) => times[index + 6] - time < 1_000);
}

export function stepAnimations(page, millis) {
  return page.evaluate((millis) => {
    for (const animation of document.getAnimations()) animation.currentTime += millis;
  }, millis);
}

/** The times at which the values have risen or fallen by 1, each in the opposite way to the last. */
function opposingChanges(values) {
  const times = [];
  let [low, high, direction] = [values[0], values[0], 0];
  for (let frame = 0; frame < values.length; frame++) {
    const value = values[frame];
    low = Math.min(low, value);
    high = Math.max(high, value);
    if ((direction <= 0 && value - low >= 1) || (direction >= 0 && high - value >= 1)) {
      direction = direction <= 0 && value - low >= 1 ? 1 : -1;
      [low, high] = [value, value];
      times.push(frame * FRAME);
    }
  }
  return times;
}
