// axe-core, run in a world of its own. There the page's content security policy and fake clock do not
// apply, so the page is checked exactly as it ships.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** Skins and colour schemes are CSS alone, so these are the only rules whose verdict they can change. */
const VISUAL_RULES = ["color-contrast", "target-size", "scrollable-region-focusable"];
/** Only Arcade follows the colour scheme. The default comes last, so that the page is left in it. */
const LOOKS = [
  ["arcade", "light"],
  ["arcade", "dark"],
  ["neon", "dark"],
  ["disc", "dark"],
];

/** Returns a function that lists the violations in the page as it stands, in every skin. */
export async function auditor(page) {
  const session = await page.context().newCDPSession(page);
  const audited = new Set();
  return async () => {
    const { frameTree } = await session.send("Page.getFrameTree");
    const world = await session.send("Page.createIsolatedWorld", {
      frameId: frameTree.frame.id,
      worldName: "axe",
    });
    const evaluate = async (expression) => {
      const options = { contextId: world.executionContextId, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await session.send("Runtime.evaluate", { expression, ...options });
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
      return result.value;
    };
    if (!(await evaluate("'axe' in window"))) await evaluate(`${AXE}; 0`);

    const violations = [];
    for (const [skin, colorScheme] of LOOKS) {
      await page.emulateMedia({ colorScheme });
      const kinds = (await evaluate(`(${kindsOfText})("${skin}")`)).map((kind) => `${skin} ${kind}`);
      // Contrast is the slowest rule, so it runs only when a skin shows a kind of text for the first time.
      const hasNewText = kinds.some((kind) => !audited.has(kind));
      for (const kind of kinds) audited.add(kind);
      if (skin !== "disc" && !hasNewText) continue;
      const options = {
        runOnly: skin === "disc" ? STANDARDS : VISUAL_RULES,
        rules: { "color-contrast": { enabled: hasNewText } },
      };
      const found = await evaluate(`(${check})(${JSON.stringify(options)})`);
      violations.push(...found.map((violation) => `${skin}, ${colorScheme}: ${violation}`));
    }
    return violations;
  };
}

/** Runs beside axe. Puts on the skin, and describes each text by all that decides its contrast. */
function kindsOfText(skin) {
  document.documentElement.dataset.skin = skin;
  const kinds = new Set();
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.data.trim() || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const { color, fontSize } = getComputedStyle(text.parentElement);
    const layers = new Set();
    for (let element = text.parentElement; element; element = element.parentElement) {
      const { backgroundColor, opacity } = getComputedStyle(element);
      layers.add(`${backgroundColor} ${opacity}`);
    }
    // WCAG asks less of text from 14 points, which is 18.66 px, if it is bold.
    const isLarge = Number.parseFloat(fontSize) >= 18.66;
    kinds.add([color, isLarge, ...layers].join());
  }
  return [...kinds];
}

/** Runs beside axe. */
async function check(options) {
  // axe takes a button that is scrolled half under a dialog's heading for one that is too small.
  document.querySelector("dialog").scrollTop = 0;
  // axe cannot judge text over a gradient, so the stage gives way to the plain ground behind it.
  document.documentElement.style.setProperty("--stage", "none");
  const { violations } = await window.axe.run({
    ...options,
    resultTypes: ["violations"],
    preload: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
