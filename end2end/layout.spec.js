// Layout that needs a setting of its own: scrolling, zoom, long names and long words.
// tour.spec.js measures every screen at every size.

import { checkForUpdate, test as hostedTest } from "./support/deploys.js";
import { byTestId, layoutFaults, resizer } from "./support/layout-faults.js";
import { storedPlayers } from "./support/people.js";
import { addStyle, boxes } from "./support/screen.js";
import { fixture, storedGames } from "./support/storage.js";
import { expect, test } from "./support/test.js";

// Only boxes are measured here, so the page need not be painted finely.
test.use({ deviceScaleFactor: 0.25 });

test("a panel that does not fit glows until its end, and Space scrolls it", async ({ simon, page }) => {
  const panel = page.locator(".info-panel");
  /** Whether hiding the glow changes what is drawn. */
  const glows = async () => {
    const drawn = await panel.screenshot();
    await addStyle(page, ".scroll-hint::after { background: none }");
    const without = await panel.screenshot();
    await addStyle(page, "");
    return !drawn.equals(without);
  };
  await simon.begin("#mode=party");
  await simon.click("pause");
  expect(await glows()).toBe(false);
  await page.setViewportSize({ width: 195, height: 332 });
  expect(await glows()).toBe(true);

  await panel.press("Space");
  await expect.poll(() => panel.evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  expect(await simon.phase()).toBe("paused");
  await panel.press("End");
  await expect.poll(glows).toBe(false);

  await simon.click("resume");
  await expect(simon.get("state")).toBeInViewport({ ratio: 0.99 });
});

test("on a laptop, the focus stays in view when Enter adds to a dialog", async ({ simon, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await simon.open("#mode=classic", { stored: storedGames(Array(25).fill({})) });
  const press = async (control) => {
    await control.press("Enter");
    await simon.wait(20);
    expect(await page.evaluate(layoutFaults, byTestId("state"))).toEqual([]);
  };
  await simon.dialogs.open("modes");
  for (const mode of ["party", "practice"]) {
    await press(simon.dialogs.tile(mode));
    await press(simon.get("picker-back"));
  }
  await simon.dialogs.close();
  await simon.dialogs.open("scores");
  await press(simon.get("more-games"));
});

test("zoom and large text enlarge the best and the score, and zoom does not shrink START", async ({
  simon,
  page,
}) => {
  const resize = await resizer(page);
  /** The size on the glass, in pixels, of the largest figure in view that reads `text`. */
  const sizeOf = (text, zoom) =>
    page.locator(`:is(b, button):text-is("${text}"):visible`).evaluateAll((figures, zoom) => {
      const inView = figures.filter((it) => it.getBoundingClientRect().bottom <= innerHeight);
      return zoom * Math.max(...inView.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
    }, zoom);
  /** How many times larger `text` is at 200% zoom, at 400%, with 200% text, and with 200% text on a phone. */
  const growthOf = async (text) => {
    const growth = [];
    for (const [width, height, zoom, font] of [
      [1366, 650, 2, 16],
      [1366, 650, 4, 16],
      [1366, 650, 1, 32],
      [360, 640, 1, 32],
    ]) {
      await resize([width, height, 16]);
      const usual = await sizeOf(text, 1);
      await resize([Math.floor(width / zoom), Math.floor(height / zoom), font]);
      growth.push((await sizeOf(text, zoom)) / usual);
    }
    return growth;
  };
  await simon.open("#mode=classic", { stored: storedGames([{ score: 21, longest: 6 }]) });
  expect(Math.min(...(await growthOf("START")))).toBeGreaterThanOrEqual(1);
  expect(Math.min(...(await growthOf("21")))).toBeGreaterThan(1.5);
  await simon.click("start");
  await simon.player.play(4);
  await simon.player.watch();
  expect(Math.min(...(await growthOf("10")))).toBeGreaterThan(1.5);
});

test("a long name leaves the word Replay on a phone, and is whole on a television's podium", async ({
  simon,
  page,
}) => {
  const stored = storedPlayers("Grandma Josephine", "Sam", "Ann", "Leonardo");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await simon.begin("#mode=party&players=4&lives=1", { stored });
  for (let seat = 0; seat < 3; seat++) {
    await simon.player.slip();
    await simon.wait(5_000);
    await simon.click("ready");
  }
  await simon.player.play();
  await simon.until("over");
  const wholeNames = await page
    .locator(".podium .name")
    .evaluateAll((names) =>
      names.filter((it) => it.scrollWidth <= it.clientWidth).map((it) => it.textContent),
    );
  expect(wholeNames.sort()).toEqual(["Ann", "Grandma Josephine", "Leonardo", "Sam"]);

  await page.setViewportSize({ width: 320, height: 568 });
  const { fragment } = fixture("v1/links.json").replays.find(({ mode }) => mode === "span");
  await simon.follow(`${fragment}&name1=${"W".repeat(40)}`);
  await simon.click("start");
  const badge = page.locator(".round-progress .badge");
  await expect(badge).toHaveText(/^Replay.*W{40}/);
  await expect(badge).toBeInViewport({ ratio: 0.99 });
});

hostedTest.describe("in German", () => {
  hostedTest.use({ locale: "de-DE" });

  hostedTest(
    "Quit fits with large text, and an update's buttons fit a phone",
    async ({ simon, page, host }) => {
      const resize = await resizer(page);
      host.deploy("old");
      await simon.open(`${host.url}#mode=daily`);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await simon.reload();
      await simon.click("start");
      await simon.player.play(2);
      await simon.click("pause");
      await resize([320, 568, 32]);
      expect(await page.evaluate(layoutFaults, byTestId("state"))).toEqual([]);

      await resize([360, 640, 16]);
      await simon.get("quit").press("Enter");
      host.deploy("new");
      await checkForUpdate(page);
      await simon.get("update").waitFor();
      expect(await page.evaluate(layoutFaults, byTestId("reached", "update", "dismiss"))).toEqual([]);
    },
  );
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
  await expect(simon.dialogs.tile("classic")).toBeInViewport({ ratio: 0.99 });
  await expect(simon.get("open-link")).toBeInViewport({ ratio: 0.99 });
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
