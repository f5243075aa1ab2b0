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
  // A desktop at 400% zoom, and a phone at 200%.
  [320, 256, 16],
  [195, 332, 16],
];

/** These have more room than one above in the same layout, so only a tour's first stop is measured on them. */
const ROOMIER_SCREENS = [
  [1920, 1080, 16],
  [768, 1024, 16],
  [390, 844, 16],
  [740, 360, 16],
  [1280, 720, 32],
  [375, 553, 16],
  [800, 600, 16],
  // Split screens.
  [360, 340, 16],
  [427, 240, 16],
];

/** With normal text on a screen that is not zoomed or split, these are in view whenever they are on the page. */
const ESSENTIAL = [
  "reached",
  "comparison",
  "week",
  "again",
  "more",
  "back",
  "lesson",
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
        const found = await page.evaluate(layoutFaults, font === 16 && width + height > 800 && ESSENTIAL);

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
     .mode { position: fixed; inset: 0; z-index: 1; height: auto }
     .board { translate: 0 50%; scale: 0.8 }`,
  );
  expect(await page.evaluate(layoutFaults, "[data-testid=open-daily]")).toEqual(
    expect.arrayContaining([
      "the board is not all in view",
      "the board is too small",
      "open-modes covers the board",
      "open-daily needs scrolling",
      "panel info-panel is too wide",
      "“Watch” is broken",
      "“go” is cut off",
      "the focus is hidden on start",
    ]),
  );
});

test("a panel that does not fit shows an arrow until its end, and Space scrolls it", async ({
  simon,
  page,
}) => {
  const panel = page.locator(".info-panel");
  /** Whether hiding the arrow changes what is drawn. */
  const showsArrow = async () => {
    const drawn = await panel.screenshot();
    await addStyle(page, ".scroll-hint { visibility: hidden }");
    const without = await panel.screenshot();
    await addStyle(page, "");
    return !drawn.equals(without);
  };
  await simon.begin("#mode=party");
  await simon.click("pause");
  expect(await showsArrow()).toBe(false);
  await page.setViewportSize({ width: 195, height: 332 });
  expect(await showsArrow()).toBe(true);

  await panel.press("Space");
  await expect.poll(() => panel.evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  expect(await simon.phase()).toBe("paused");
  await panel.press("End");
  await expect.poll(showsArrow).toBe(false);
});

test("on a phone, a notice leaves the result in view, and the picker shows every mode", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await simon.begin("#mode=practice&lives=1");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await simon.player.loseAfter(1);
  await expect(simon.get("notice")).toBeInViewport();
  for (const part of [simon.get("reached"), simon.get("result").getByRole("heading")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await simon.dialogs.open("modes");
  const [{ top }] = await boxes(page, ".dialog-foot");
  expect((await boxes(page, "[data-mode]")).map(({ bottom }) => bottom <= top)).toEqual(Array(10).fill(true));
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
