// Small things that must stay readable: digits, hearts, long names, notices and the chart's dots.

import { resizer } from "./support/layout-faults.js";
import { addStyle, boxes, decode } from "./support/screen.js";
import { storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 320, height: 568 } });

test.describe("on a sharp screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the 1 and the 7 of 17 have a gap between them", async ({ simon, page }) => {
    await simon.open("#mode=classic", { stored: storedGames([{ score: 17, longest: 5 }]) });
    await page.evaluate(() => document.fonts.ready);
    await addStyle(page, ".window b { color: #fff; background: #000; text-shadow: none }");
    const [{ width, data }] = await decode(page, [(await simon.get("best").screenshot()).toString("base64")]);
    const columns = Array(width).fill(" ");
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel] > 200) columns[pixel % width] = "#";
    }
    expect(columns.join("").trim()).toMatch(/^#+ {4,}#+$/);
  });
});

test("in a window at 400%, each of four seats' hearts stand apart from the next's", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 341, height: 162 });
  await simon.begin("#mode=party&players=4&lives=3");
  const hearts = await boxes(page, ".seats .lives .icon");
  const gaps = [3, 6, 9].map((first) => hearts[first].left - hearts[first - 1].right);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(hearts[0].right - hearts[0].left);
});

test("a long name stays inside its Separate button", async ({ simon, page }) => {
  await simon.open();
  await simon.dialogs.open("settings");
  await simon.click("open-players");
  await simon.click("add-player");
  await simon.get("player-name").fill("W".repeat(30));
  await simon.keyboard.press("Enter");
  await simon.click("edit-player");
  await simon.click("merge-player");
  await simon.get("merge-into").selectOption({ index: 1 });
  await simon.get("merge-player-confirm").press("Enter");
  await simon.click("edit-player");
  const separate = simon.get("separate-player");
  await expect(separate).toContainText("W".repeat(30));
  expect(await separate.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  expect(await page.locator("dialog").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
});

test("the board cuts off neither a result nor the notice under it", async ({ simon, page }) => {
  const expectWhole = async () => {
    await expect(simon.get("reached")).toBeInViewport({ ratio: 0.99 });
    await expect(simon.get("notice")).toBeInViewport({ ratio: 0.99 });
  };
  const days = [10, 11, 12, 13, 14].map((day) => ({ at: Date.parse(`2026-01-${day}T12:00:00Z`) }));
  await simon.begin("#mode=classic", { stored: storedGames(days) });
  await simon.player.loseAfter(1);
  await expect(simon.get("keep-copy")).toBeAttached();
  await expectWhole();

  await simon.get("again").press("Enter");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await simon.player.loseAfter(1);
  await expect(simon.get("notice")).toContainText("Storage is full");
  await expectWhole();
});

test("with 200% text, the cost of resuming is in view with Resume", async ({ simon, page }) => {
  await simon.begin("#mode=daily");
  await simon.player.watch();
  await simon.click("pause");
  await simon.click("resume");
  await simon.player.watch();
  await simon.click("pause");
  await expect(simon.get("pause-screen")).toContainText("best");
  const resize = await resizer(page);
  for (const screen of [
    [320, 568, 32],
    [360, 640, 32],
    [390, 844, 32],
    [640, 360, 32],
  ]) {
    await resize(screen);
    for (const id of ["state", "pause-screen", "resume"]) {
      await expect(simon.get(id), `${id} at ${screen}`).toBeInViewport({ ratio: 0.99, timeout: 2_000 });
    }
  }
});

test("only Arcade shows the pace, also while paused, and no line of it begins with a mark", async ({
  simon,
}) => {
  await simon.begin("#mode=classic");
  await simon.click("pause");
  await expect(simon.get("pace")).toBeHidden();
  await simon.dialogs.changeSettings({ skin: "arcade" });
  await expect(simon.get("pace")).toBeVisible();
  // A line can begin only after a space.
  expect(await simon.get("pace").textContent()).not.toMatch(/ [^\p{L}\p{N}]/u);
});

test("the chart's dots are solid and at least 7 px wide, and games of one day have one date", async ({
  simon,
  page,
}) => {
  await simon.open("#mode=classic", { stored: storedGames([{}, { longest: 4, score: 10 }, {}]) });
  await simon.dialogs.open("scores");
  const dot = page.locator(".chart circle").first();
  await expect(dot).toHaveCSS("opacity", "1");
  expect((await dot.boundingBox()).width).toBeGreaterThanOrEqual(7);
  await expect(simon.get("progress-chart").getByText("Jan 10, 2026")).toHaveCount(1);
});
