// What is wrong with the page's layout as it stands.

/**
 * Runs in the page, so it may use nothing outside itself. Returns a sentence for each fault.
 * Whatever the selector `essential` matches must be in view without scrolling.
 */
export async function layoutFaults(essential) {
  await document.fonts.ready;
  const faults = new Set();
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document.querySelector(".app");
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true }) && !element.closest(".visually-hidden");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);
  const nameOf = (element) =>
    element.dataset.testid || element.name || element.textContent.trim().slice(0, 20) || element.className;
  const fitsAcross = (box, frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1;
  const fits = (box, frame) =>
    fitsAcross(box, frame) && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const PANELS = ".info-panel, .action-bar, dialog";
  const frameOf = (element, selector) =>
    element.parentElement.closest(selector)?.getBoundingClientRect() ?? screen;
  const panels = [document.documentElement, ...document.querySelectorAll(PANELS)];
  for (const panel of panels) panel.scrollTop = 0;

  for (const board of all(".board")) {
    const box = board.getBoundingClientRect();
    if (!fits(box, screen)) faults.add("the board is not all in view");
    if (box.width < 0.6 * Math.min(innerWidth, innerHeight)) faults.add("the board is too small");
    for (let degrees = 0; degrees < 360; degrees += 15) {
      const [x, y] = [Math.cos, Math.sin].map((of) => 0.5 + 0.48 * of((degrees * Math.PI) / 180));
      const top = document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
      if (top && !board.contains(top)) faults.add(`${nameOf(top)} covers the board`);
    }
  }

  for (const element of essential ? all(essential) : []) {
    const box = element.getBoundingClientRect();
    if (!fits(box, frameOf(element, PANELS))) faults.add(`${nameOf(element)} needs scrolling`);
  }
  for (const panel of panels) {
    if (panel.scrollWidth > panel.clientWidth + 1)
      faults.add(`${panel.className || panel.localName} is too wide`);
  }

  // A player's or a mode's name ends in an ellipsis by design, and an icon's label is for screen readers.
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!isSeen(element) || element.closest(".person .name, .mode, option")) continue;
    const frame =
      element.closest(`.button, .mode-choice, .figure, .plate, ${PANELS}`)?.getBoundingClientRect() ?? screen;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.add(`“${word}” is broken`);
      else if (!fitsAcross(range.getBoundingClientRect(), frame)) faults.add(`“${word}” is cut off`);
    }
  }

  const focused = document.activeElement;
  const controls = [...scope.querySelectorAll("button:not(.pad), input:enabled, select, summary")];
  // Forwards and then backwards, as with Tab and Shift+Tab.
  for (const control of [...controls, ...controls.toReversed()].filter((it) => it.checkVisibility())) {
    control.focus();
    const face = control.matches("input.visually-hidden") ? control.closest("label") : control;
    const { x, y, width, height } = face.getBoundingClientRect();
    if (!face.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.add(`the focus is hidden on ${nameOf(control)}`);
    }
  }
  document.activeElement.blur();
  focused.focus();
  return [...faults];
}
