// axe-core, run in a world of its own. There the page's content security policy and fake clock do not
// apply, so the page is checked exactly as it ships.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** Skins and colour schemes are CSS alone, so these are the only rules whose verdict they can change. */
const VISUAL_RULES = ["color-contrast", "target-size", "scrollable-region-focusable"];
export const SKINS = ["arcade", "disc", "neon"];

/** Returns a function that lists the violations in the page as it stands, in every skin, light and dark. */
export async function auditor(page) {
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const evaluate = async (expression) => {
    const options = { contextId: world.executionContextId, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", { expression, ...options });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  };
  await evaluate(`${AXE}; 0`);

  return async () => {
    const violations = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const skin of SKINS) {
        const rules = colorScheme === "light" && skin === SKINS[0] ? STANDARDS : VISUAL_RULES;
        const found = await evaluate(`(${check})(${JSON.stringify({ skin, rules })})`);
        violations.push(...found.map((violation) => `${skin}, ${colorScheme}: ${violation}`));
      }
    }
    return violations;
  };
}

/** Runs beside axe. */
async function check({ skin, rules }) {
  document.documentElement.dataset.skin = skin;
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await window.axe.run({
    runOnly: rules,
    resultTypes: ["violations"],
    preload: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
