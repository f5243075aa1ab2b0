// axe-core on every kind of screen and dialog, in every skin.

import { auditor } from "./support/audit.js";
import { addStyle } from "./support/screen.js";
import { expect, test } from "./support/test.js";
import { TOURS } from "./support/tour.js";

test.use({ viewport: { width: 360, height: 640 } });

test("the audit notices a fault in one skin alone", async ({ simon, page }) => {
  await simon.open();
  await addStyle(page, "[data-skin=neon] .info-panel h2 { color: #333 }");
  expect(await (await auditor(page))()).toEqual([expect.stringMatching(/^neon, dark: color-contrast/)]);
});

for (const [name, tour] of Object.entries(TOURS)) {
  test(`no violation in ${name}`, async ({ simon, page }) => {
    const audit = await auditor(page);
    await tour(simon, async (screen) => expect.soft(await audit(), screen).toEqual([]));
  });
}
