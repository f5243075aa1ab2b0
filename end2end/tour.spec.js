// Tours of every kind of screen and dialog, by keyboard. Each stop is measured from a zoomed window to a
// television, with normal text and with text twice the size, and axe-core audits it in every skin.

import { auditor } from "./support/audit.js";
import { byTestId, layoutFaults, resizer } from "./support/layout-faults.js";
import { addStyle } from "./support/screen.js";
import { expect, test } from "./support/test.js";
import { TOURS } from "./support/tour.js";

// A screen is a width, a height and the browser's font size, in CSS pixels.

/** The audit is made on this one. */
const PHONE = [360, 640, 16];
const LAPTOP = [1366, 650, 16];
/** Each step of a tour is taken on this one. */
const LAPTOP_AT_400_PERCENT = [341, 162, 16];

/** A dialog is one column on any screen, so these are enough for it. */
const DIALOG_SCREENS = [
  [320, 568, 32],
  LAPTOP,
  PHONE,
  [568, 320, 16],
  // A phone at 200% zoom, and a larger laptop at 400%.
  [195, 332, 16],
  [384, 182, 16],
  LAPTOP_AT_400_PERCENT,
];

/** Every other stop is measured on these. */
const SCREENS = [[320, 256, 16], [320, 568, 16], [640, 360, 32], ...DIALOG_SCREENS];

/** These have more room than one above in the same layout, so only a tour's first stop is measured on them. */
const ROOMIER_SCREENS = [
  [1280, 720, 32],
  [1920, 1080, 16],
  [768, 1024, 16],
  [390, 844, 16],
  [667, 331, 16],
  [375, 553, 16],
  [800, 600, 16],
  // Split screens.
  [360, 340, 16],
  [427, 240, 16],
];

/** On every screen, this is in view whenever it is on the page. It says whose turn it is. */
const ESSENTIAL = byTestId("state");

/** With normal text on a screen that is not zoomed or split, so are these. */
const USUALLY_ESSENTIAL = [
  ESSENTIAL,
  byTestId("open-modes", "accept", "lesson", "round", "timer", "pause", "resume", "ready"),
  byTestId("reached", "comparison", "week", "again", "more", "back"),
  byTestId("next", "played-before"),
].join();

/** Something that lets a press through to the control under it would otherwise go unnoticed. */
const CATCH_PRESSES = ".panel *, dialog * { pointer-events: auto !important }";

/** The board's light and relief hold no text and move no box, but take a third of the time to resize the page. */
const PLAIN_BOARD = `
  .pad svg, .pad::before, .lens::before, .lens::after, .marks, .rings, .sparks { display: none !important }
  .app, .board, .board::before, .pad, .lens { background-image: none !important; box-shadow: none !important }`;

// Only boxes are measured here, so the page need not be painted finely.
test.use({ deviceScaleFactor: 0.25 });

/** Runs in the page, where the tour has put `layoutFaults`. */
async function measure({ essential, isResized }) {
  // The browser would send this only with its next frame.
  if (isResized) dispatchEvent(new Event("resize"));
  return {
    faults: await window.layoutFaults(essential),
    screen: [innerWidth, innerHeight, Number.parseFloat(getComputedStyle(document.documentElement).fontSize)],
    board: JSON.stringify(
      [".board", ".start"].map((it) => document.querySelector(it).getBoundingClientRect()),
    ),
  };
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`everything fits, the focus is in view and axe finds nothing, in ${name}`, async ({ simon, page }) => {
    await page.addInitScript(`window.layoutFaults = ${layoutFaults}`);
    const [resize, audit] = [await resizer(page), await auditor(page)];
    const boards = new Map();
    const faults = [];

    async function check(when, screen, { isResized }) {
      const [width, height, font] = screen;
      const essential = font === 16 && width + height > 800 ? USUALLY_ESSENTIAL : ESSENTIAL;
      const found = await page.evaluate(measure, { essential, isResized });
      const size = `${width}×${height}`;
      if (`${found.screen}` !== `${screen}`) found.faults.push(`the screen is ${found.screen}`);
      if ((boards.get(size) ?? found.board) !== found.board) found.faults.push("the board has moved");
      boards.set(size, found.board);
      faults.push(...found.faults.map((fault) => `${when}, ${size}, ${font} px: ${fault}`));
    }

    let roomierScreens = ROOMIER_SCREENS;
    async function look(stop) {
      await addStyle(page, CATCH_PRESSES + PLAIN_BOARD);
      const screens = (await simon.dialogs.current.isVisible()) ? DIALOG_SCREENS : SCREENS;
      for (const screen of [...roomierScreens, ...screens]) {
        await resize(screen);
        await check(stop, screen, { isResized: true });
        if (screen === PHONE) faults.push(...(await audit()).map((violation) => `${stop}, ${violation}`));
      }
      roomierScreens = [];
    }

    async function press(control) {
      await (typeof control === "string" ? simon.get(control) : control).press("Enter");
      // This lets the next frame come, which the fake clock holds back.
      await simon.wait(20);
      await check(`after ${control}`, LAPTOP_AT_400_PERCENT, { isResized: false });
    }

    await page.setViewportSize({ width: 341, height: 162 });
    await tour(simon, look, press);
    expect(faults).toEqual([]);
  });
}

test("each kind of fault in the layout is noticed", async ({ simon, page }) => {
  await simon.open();
  await simon.get("open-daily").focus();
  await addStyle(
    page,
    `${CATCH_PRESSES}
     .info-panel h2 { width: 1em; overflow-wrap: anywhere }
     .info-panel .quiet { margin-left: 100%; white-space: nowrap }
     .action-bar .panel-body { padding-top: 100vh }
     .mode { position: fixed; inset: 0; z-index: 1; max-width: none; height: auto }
     .board { translate: 0 50%; scale: 0.8 }`,
  );
  expect(await page.evaluate(layoutFaults, byTestId("open-daily"))).toEqual(
    expect.arrayContaining([
      "the board is not all in view",
      "the board is too small",
      "open-modes covers the board",
      "open-modes covers mute",
      "open-daily needs scrolling",
      "panel info-panel is too wide",
      "“Watch” is broken",
      "“go” is cut off",
      "the focus is out of view on open-daily",
      "the focus is hidden on open-daily",
    ]),
  );

  await addStyle(
    page,
    `${CATCH_PRESSES} .dialog-head { height: 60vh }
     .dialog-head h2 { position: absolute; inset: 0; pointer-events: none }`,
  );
  await simon.dialogs.open("help");
  expect(await page.evaluate(layoutFaults, ESSENTIAL)).toEqual(
    expect.arrayContaining(["what sticks leaves too little room", "How to play covers close"]),
  );
});

test("the audit notices a fault in one skin alone, also after it has passed that skin", async ({
  simon,
  page,
}) => {
  await simon.open();
  const audit = await auditor(page);
  expect(await audit()).toEqual([]);
  await addStyle(page, "[data-skin=neon] .info-panel h2 { color: #333 }");
  expect(await audit()).toEqual([expect.stringMatching(/^neon, dark: color-contrast/)]);
});
