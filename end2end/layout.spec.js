// Where things are, from a small phone to a television, with normal text and with text twice the size.

import { layoutFaults } from "./support/layout-faults.js";
import { addStyle, boxes } from "./support/screen.js";
import { expect, test } from "./support/test.js";
import { TOURS } from "./support/tour.js";

/** Width, height and the browser's font size. Every stop of a tour is measured on these. */
const SCREENS = [
  [1280, 720, 16],
  [360, 640, 16],
  [568, 320, 16],
  [640, 360, 32],
  [320, 568, 32],
  [320, 568, 16],
];

/** These have more room than one above in the same layout, so only a tour's first stop is measured on them. */
const ROOMIER_SCREENS = [
  [1920, 1080, 16],
  [768, 1024, 16],
  [390, 844, 16],
  [740, 360, 16],
  [1280, 720, 32],
];

/** With normal text, these are in view whenever they are on the page. */
const ESSENTIAL = [
  "reached",
  "comparison",
  "week",
  "again",
  "open-modes",
  "accept",
  "round",
  "state",
  "timer",
  "pause",
  "resume",
  "ready",
]
  .map((testid) => `[data-testid=${testid}]`)
  .join();

// Only boxes are measured here, so the page need not be painted finely.
test.use({ deviceScaleFactor: 0.25 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`everything fits, and the board holds still, in ${name}`, async ({ simon, page }) => {
    const session = await page.context().newCDPSession(page);
    const places = new Map();
    const faults = [];
    await tour(simon, async (stop) => {
      for (const [width, height, font] of places.size > 0 ? SCREENS : [...ROOMIER_SCREENS, ...SCREENS]) {
        await page.setViewportSize({ width, height });
        await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
        await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
        const found = await page.evaluate(layoutFaults, font === 16 && ESSENTIAL);

        const place = JSON.stringify(await boxes(page, ".board, .start"));
        if ((places.get(`${width}×${height}`) ?? place) !== place) found.push("the board has moved");
        places.set(`${width}×${height}`, place);
        if (found.length > 0) faults.push(`${stop}, ${width}×${height}, ${font} px: ${found.join("; ")}`);
      }
    });
    expect(faults).toEqual([]);
  });
}

test("each kind of fault is noticed", async ({ simon, page }) => {
  await simon.open();
  await addStyle(
    page,
    `.info-panel h2 { width: 1em; overflow-wrap: anywhere }
     .info-panel .quiet { margin-left: 100%; white-space: nowrap }
     .action-bar { padding-top: 100vh }
     h1 { position: fixed; inset: 0; z-index: 1 }
     .board { translate: 0 30% }`,
  );
  expect(await page.evaluate(layoutFaults, ESSENTIAL)).toEqual(
    expect.arrayContaining([
      "the board is not all in view",
      "simon covers the board",
      "open-modes needs scrolling",
      "info-panel is too wide",
      "“Watch” is broken",
      "“go” is cut off",
      "the focus is hidden on start",
    ]),
  );
});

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

test("the tests' own font is the system font, whatever the machine has", async ({ simon, page }) => {
  test.skip(process.platform !== "linux", "Only on Linux does Chromium read fonts.conf");
  await simon.open();
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const hint = await session.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "[data-testid=hint]",
  });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", hint);
  expect(fonts.map(({ familyName }) => familyName)).toEqual(["DejaVu Sans"]);
});
