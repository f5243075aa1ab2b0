import { expect, test } from "@playwright/test";

test("two rounds of Classic score three points", async ({ page }) => {
  await page.clock.install({ time: "2026-01-20T12:00Z" });
  await page.clock.pauseAt("2026-01-20T13:00Z");
  const runUntil = async (selector) => {
    while ((await page.locator(selector).count()) === 0) await page.clock.runFor(100);
  };
  await page.goto("./#mode=classic&seed=42");
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await page.getByTestId("start").click();

  for (const length of [1, 2]) {
    const sequence = [];
    while (sequence.length < length) {
      await runUntil("[data-phase=showing] [data-lit=true]");
      sequence.push(await page.locator("[data-lit=true]").getAttribute("data-pad"));
      await runUntil(`[data-pad=${sequence.at(-1)}][data-lit=false]`);
    }
    await runUntil("[data-phase=listening]");
    for (const pad of sequence) await page.locator(`[data-pad=${pad}]`).click();
  }
  await expect(page.getByTestId("score")).toHaveText("03");
});
