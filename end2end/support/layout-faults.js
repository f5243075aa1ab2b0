// What is wrong with the page's layout as it stands, and a quick way to try it at another size.

export const byTestId = (...ids) => ids.map((id) => `[data-testid=${id}]`).join();

/**
 * Returns a function that takes the screen's width and height and the browser's font size, in CSS pixels.
 * It costs less than `setViewportSize`, which also resizes the browser's window.
 */
export async function resizer(page) {
  const session = await page.context().newCDPSession(page);
  let currentFont = 16;
  return async ([width, height, font]) => {
    if (font !== currentFont) await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
    currentFont = font;
    const metrics = { width, height, deviceScaleFactor: 0.25, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
  };
}

/**
 * Runs in the page, so it may use nothing outside itself. Returns a sentence for each fault.
 * Whatever the selector `essential` matches must be in view without scrolling.
 */
export async function layoutFaults(essential) {
  await document.fonts.ready;
  // The app brings the focus into view one task after a press or a change of size.
  await scheduler.postTask(() => {}, { priority: "background" });

  const PANELS = ".info-panel, .action-bar, dialog";
  const CONTROLS = "button, input:enabled, select, summary";
  const faults = new Set();
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const panels = [...document.querySelectorAll(PANELS)];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const boxOf = (element) => element.getBoundingClientRect();
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);
  const nameOf = (element) =>
    element.dataset.testid || element.name || element.textContent.trim().slice(0, 20) || element.className;
  const fitsAcross = (box, frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1;
  const fits = (box, frame) =>
    fitsAcross(box, frame) && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  const overlaps = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

  const controls = [...scope.querySelectorAll(CONTROLS)].filter((control) => control.checkVisibility());
  const faceOf = (control) => (control.matches("input.visually-hidden") ? control.closest("label") : control);
  const stuckBars = all(".dialog-head, .dialog-foot").filter(
    (bar) => getComputedStyle(bar).position === "sticky",
  );

  const focused = document.activeElement;
  if (focused.matches(":focus-visible") && controls.includes(focused) && !isOnTop(focused)) {
    faults.add(`the focus is out of view on ${nameOf(focused)}`);
  }
  checkNothingIsCovered();

  // What follows scrolls the page and moves the focus, so both are put back afterwards.
  const scrolled = panels.map((panel) => panel.scrollTop);
  for (const panel of panels) panel.scrollTop = 0;
  checkBoard();
  checkPanels();
  checkWords();
  checkTabbing();
  document.activeElement.blur();
  focused.focus({ preventScroll: true });
  for (const [index, panel] of panels.entries()) panel.scrollTop = scrolled[index];
  return [...faults];

  function isOnTop(control) {
    const { x, y, width, height } = boxOf(faceOf(control));
    return faceOf(control).contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  /** Tries the middle and both ends of as much of each control as is scrolled into view. */
  function checkNothingIsCovered() {
    for (const face of controls.map(faceOf).filter((it) => !it.closest(".visually-hidden"))) {
      const [box, frame] = [boxOf(face), frameOf(face, PANELS)];
      const y = (Math.max(box.top, frame.top) + Math.min(box.bottom, frame.bottom)) / 2;
      // Hit testing rounds to whole pixels, so a sliver at the edge tells nothing.
      if (y < frame.top + 2 || y > frame.bottom - 2) continue;
      for (const share of [0.15, 0.5, 0.85]) {
        const layers = document.elementsFromPoint(box.left + share * box.width, y);
        const isScrolledUnder = stuckBars.some((bar) => !bar.contains(face) && layers.includes(bar));
        if (layers.includes(face) && !face.contains(layers[0]) && !isScrolledUnder) {
          faults.add(`${nameOf(layers[0])} covers ${nameOf(face)}`);
        }
      }
    }
  }

  function frameOf(element, selector) {
    return element.closest(selector)?.getBoundingClientRect() ?? screen;
  }

  /** Arcade fills the board's whole square, so nothing may reach into that in any skin. */
  function checkBoard() {
    for (const box of all(".board").map(boxOf)) {
      if (!fits(box, screen)) faults.add("the board is not all in view");
      if (box.width < 0.6 * Math.min(innerWidth, innerHeight)) faults.add("the board is too small");
      for (const neighbour of all("header button, .panel")) {
        if (overlaps(boxOf(neighbour), box)) faults.add(`${nameOf(neighbour)} covers the board`);
      }
    }
  }

  function checkPanels() {
    for (const element of all(essential)) {
      if (!fits(boxOf(element), frameOf(element, PANELS))) faults.add(`${nameOf(element)} needs scrolling`);
    }
    for (const panel of [document.documentElement, ...panels]) {
      if (panel.scrollWidth > panel.clientWidth + 1) {
        faults.add(`${panel.className || panel.localName} is too wide`);
      }
    }
    const stuck = stuckBars.reduce((height, bar) => height + bar.offsetHeight, 0);
    if (stuck > scope.clientHeight / 2) faults.add("what sticks leaves too little room");
  }

  function checkWords() {
    const range = new Range();
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement;
      // A player's or a mode's name ends in an ellipsis by design.
      if (element.closest("bdi, .mode, .round-progress .badge, option") || !isSeen(element)) continue;
      const frame = frameOf(element, `.button, .mode-choice, .figure, .plate, ${PANELS}`);
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (rest.some(({ top }) => Math.abs(top - first.top) > 1)) faults.add(`“${word}” is broken`);
        else if (first && !fitsAcross(first, frame)) faults.add(`“${word}” is cut off`);
      }
    }
  }

  /** Goes forwards and then backwards, as Tab and Shift+Tab do, through the controls that can scroll away. */
  function checkTabbing() {
    const scrolling = panels.filter((panel) => panel.scrollHeight > panel.clientHeight);
    const stops = controls.filter((control) => scrolling.includes(control.closest(PANELS)));
    for (const control of [...stops, ...stops.toReversed()]) {
      control.focus();
      if (!isOnTop(control)) faults.add(`the focus is hidden on ${nameOf(control)}`);
    }
  }
}
