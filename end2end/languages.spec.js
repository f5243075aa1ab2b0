// Every language on every screen, how a language is chosen and fetched, and what it never changes.

import { cachedPaths, test as hostedTest } from "./support/deploys.js";
import { PADS } from "./support/player.js";
import { latinWords, MESSAGES, proofreader } from "./support/proofread.js";
import { boxes } from "./support/screen.js";
import { expect, test } from "./support/test.js";
import { arrivals, LONG_NAMES } from "./support/tour.js";

const TRANSLATIONS = Object.keys(MESSAGES).filter((tag) => tag !== "en");
const MODES = ["party", "practice", "goal", "leap", "encore", "1978", "twist"];
const { de, en, es, fr } = MESSAGES;

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const unfold = (page) =>
  page.locator("dialog details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));

/** Returns a list that fills with the name of each language file requested. */
function watchFetches(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=\/locales\/).+/) ?? [])));
  return fetched;
}

/** Calls `check` on each screen and dialog. It presses with bare clicks, which are the quickest. */
async function tour(simon, check) {
  const { page, player, dialogs } = simon;
  const press = (testid) => simon.get(testid).dispatchEvent("click");
  const visit = async (testid, name = testid) => {
    await press(testid);
    await check(name);
  };
  const follow = async (fragment) => {
    await simon.follow(fragment);
    await check(fragment);
  };

  await arrivals(simon, check, press);
  await follow("#mode=classic");
  await visit("start", "countdown");
  await player.play();
  await player.watch();
  await check("turn");
  await visit("pause");
  await press("resume");
  await player.loseAfter(0);
  await check("result");
  await visit("share");
  await press("close");
  await visit("more");
  await press("watch");
  await simon.until("over");
  await check("replay");
  await visit("practise", "a drill's countdown");
  await visit("pause", "a drill, paused");
  await press("resume");
  await simon.until("listening");
  await press("pause");
  await visit("quit", "a drill's result");
  await follow("#mode=practice&to=1");
  await press("start");
  await player.play();
  await simon.until("over");
  await check("a task won");
  await follow("#mode=classic");

  await visit("open-scores");
  await press("close");
  await press("open-help");
  await unfold(page);
  await check("help");
  await press("close");
  await press("open-modes");
  await check("picker");
  for (const mode of MODES) {
    await page.locator(`[data-mode="${mode}"]`).dispatchEvent("click");
    await unfold(page);
    await check(`picker at ${mode}`);
    await press("picker-back");
  }
  await press("close");

  await follow("#mode=daily");
  await press("start");
  await player.loseAfter(1);
  await check("Daily's result");
  await follow("#mode=classic&by=Ann&tally=1-2&last=11-9&beat=1&seed=42");
  await press("accept");
  await player.loseAfter(2);
  await check("duel's result");
  await press("rematch");
  await player.loseAfter(1);
  await check("rematch");
  await follow("#mode=daily&day=2026-01-20&by=Ann&id=0mkfedmo000007&assisted=1&got=11");
  await follow("#mode=classic");
  await press("open-duels");
  await press("open-link");
  await visit("remove-duel");
  await press("close");
  await follow("#mode=party");
  await press("start");
  await player.slip();
  await simon.wait(5_000);
  await check("hand-over");
  await press("ready");
  await player.play();
  await simon.until("over");
  await check("podium");
  await follow("#mode=span");
  await press("start");
  await player.play();
  await press("pause");
  await visit("quit", "Span's result");
  await follow("#mode=encore");
  await press("power");
  await visit("start", "Encore's countdown");
  for (const mode of ["1978", "practice", "leap", "twist&twist=bounce", "goal&to=15"])
    await follow(`#mode=${mode}`);

  await visit("open-scores", "no scores");
  await press("close");
  await press("open-settings");
  await dialogs.import("[]");
  await visit("erase", "settings");
  await press("open-players");
  await visit("add-player");
  await simon.get("player-name").fill("Ann");
  await simon.keyboard.press("Enter");
  await unfold(page);
  await visit("remove-player");
}

for (const tag of TRANSLATIONS) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test("has no English, no raw key and nothing cut off on any screen at 320 px", async ({
      simon,
      page,
    }) => {
      const fetched = watchFetches(page);
      const proofread = await proofreader(page, tag, ["Simon", "START", "Ann", "to=15", ...LONG_NAMES]);
      const faults = [];
      await tour(simon, async (screen) =>
        faults.push(...(await proofread()).map((fault) => `${screen}: ${fault}`)),
      );
      // The link in the Share dialog is the same in every language.
      expect(faults.filter((fault) => !fault.startsWith("share: foreign: http"))).toEqual([]);
      await expectLanguage(page, tag);
      expect(new Set(fetched)).toEqual(new Set([`${tag}.json`]));
    });
  });
}

test("no language keeps an English phrase, or lacks a plural form that the browser uses", async ({
  page,
}) => {
  for (const tag of TRANSLATIONS) {
    const kept = Object.keys(en).filter(
      (key) => MESSAGES[tag][key] === en[key] && latinWords(en[key]).length > 1,
    );
    expect(kept, tag).toEqual([]);
    const forms = await page.evaluate(
      (tag) => new Intl.PluralRules(tag).resolvedOptions().pluralCategories,
      tag,
    );
    expect(Object.keys(MESSAGES[tag]), tag).toEqual(
      expect.arrayContaining(forms.map((form) => `import.count_games_${form}`)),
    );
  }
});

test("the first of the browser's languages that Simon has is fetched, and no other", async ({
  simon,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["sv-SE", "fr-CA", "de"] }),
  );
  const fetched = watchFetches(page);
  await simon.open();
  await expectLanguage(page, "fr");
  await expect(page).toHaveTitle(`Simon · ${fr["mode.classic.name"]}`);
  expect(fetched).toEqual(["fr.json"]);
});

test("a language chosen in Settings keeps the page, the game and the focus, and is remembered", async ({
  simon,
  page,
}) => {
  await simon.begin();
  const sequence = await simon.player.play(2);
  await simon.dialogs.open("settings");
  const firstDocument = await page.evaluateHandle(() => document);
  const menu = simon.get("language");
  await menu.focus();
  for (const tag of ["en", "es", "pt-BR"]) {
    await simon.keyboard.press("ArrowDown");
    await expect(simon.dialogs.current).toHaveAccessibleName(MESSAGES[tag]["settings.title"]);
    await expect(menu).toBeFocused();
  }
  await simon.keyboard.press("ArrowUp");
  await expectLanguage(page, "es");
  expect(await firstDocument.evaluate((before) => before === document)).toBe(true);

  await simon.dialogs.close();
  await simon.click("resume");
  expect((await simon.player.play()).slice(0, 2)).toEqual(sequence);
  expect(await simon.number("score")).toBe(6);
  await expect(simon.get("announcer")).toHaveText(es["speech.round"].replace("{{number}}", 3));

  await simon.reload();
  await expectLanguage(page, "es");
  await simon.dialogs.open("settings");
  await menu.selectOption({ label: es["settings.automatic"] });
  await expectLanguage(page, "en");
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  /** Opens the page and holds the language back. Resolves to the request's route. */
  async function openAndHold(page) {
    const held = [];
    await page.route("**/locales/de.json", (route) => held.push(route));
    await page.goto("", { waitUntil: "commit" });
    await expect.poll(() => held.length).toBe(1);
    return held[0];
  }

  test("no English shows while the language is on its way, and an early START counts", async ({
    simon,
    page,
  }) => {
    const route = await openAndHold(page);
    const instruction = latinWords(`${de["intro.classic"]} ${de["mode.classic.blurb"]}`);
    const words = latinWords(await page.locator("body").innerText());
    expect(words).toEqual(["simon", ...instruction, "simon", "start"]);
    await expect(page).toHaveTitle("Simon");
    await simon.click("start");

    await route.continue();
    await expect(simon.get("state")).toHaveText(de["state.get_ready"]);
    await simon.player.play();
    expect(await simon.number("score")).toBe(1);
  });

  test("a download that stalls gives way to English until it arrives, and the focus stays", async ({
    simon,
    page,
  }) => {
    const route = await openAndHold(page);
    await simon.wait(5_000);
    await expect(simon.get("notice")).toContainText("Deutsch could not be downloaded");
    await simon.get("mute").focus();
    await route.continue();
    await expectLanguage(page, "de");
    await expect(simon.get("mute")).toBeFocused();
    await expect(simon.get("notice")).toBeHidden();
  });

  test("a language that cannot be fetched plays in English and says so", async ({ simon, page, errors }) => {
    await page.route("**/locales/de.json", (route) => route.abort());
    await page.route("**/locales/fr.json", (route) =>
      route.fulfill({ body: "<h1>Sign in to the Wi-Fi</h1>" }),
    );
    await simon.open();
    await expectLanguage(page, "en");
    await expect(simon.get("notice")).toContainText("Deutsch could not be downloaded");
    await simon.click("start");
    await simon.player.play();
    expect(await simon.number("score")).toBe(1);

    await simon.dialogs.open("settings");
    await simon.get("language").selectOption("fr");
    await expect(simon.get("language-status")).toContainText("Français could not be downloaded");
    expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
  });

  test("offline, choosing French keeps German, also after a reload, until the connection is back", async ({
    simon,
    page,
    errors,
  }) => {
    await page.route("**/locales/fr.json", (route) => route.abort());
    await simon.open();
    await simon.dialogs.open("settings");
    await simon.get("language").selectOption("fr");
    await expect(simon.get("language-status")).toContainText("Français ließ sich nicht laden");
    await simon.reload();
    await expectLanguage(page, "de");

    // Playwright's offline mode can send this event while requests still fail.
    await page.unrouteAll();
    await page.evaluate(() => window.dispatchEvent(new Event("online")));
    await expectLanguage(page, "fr");
    await expect(simon.get("notice")).toBeHidden();
    expect(errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining("ERR_FAILED")));
  });

  test("the shell explains a failed load, in the chosen language if there is one", async ({
    page,
    errors,
  }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("");
    await expect(page.getByRole("alert")).toHaveText(de["shell.failed"]);
    await page.evaluate(() => localStorage.setItem("simon:settings", '{"v":2,"language":"fr"}'));
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(fr["shell.failed"]);
    await expect(page.getByRole("alert")).toHaveAttribute("lang", "fr");
    // The browser logs the failed download itself.
    await page.close();
    errors.length = 0;
  });
});

hostedTest.describe("after a first visit", () => {
  hostedTest.use({ locale: "de-DE" });

  hostedTest("the language works offline", async ({ simon, page, host }) => {
    await simon.open(host.url);
    await expect.poll(() => cachedPaths(page)).toContain("locales/de.json");
    expect(host.sent.filter((path) => path.startsWith("locales/"))).toEqual(["locales/de.json"]);
    await host.vanish();
    await simon.reload();
    await expect(page.getByRole("heading", { name: de["intro.classic"] })).toBeVisible();
  });
});

test("Arabic runs right to left, but not its board, sequences or digits", async ({ newProfile }) => {
  const simon = await newProfile({ locale: "ar-EG", viewport: { width: 390, height: 844 } });
  const { page } = simon;
  await simon.begin("#mode=classic&seed=42");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const [name] = await boxes(page, "h1");
  expect(name.left).toBeGreaterThan(195);
  await expect(simon.get("countdown")).toHaveText("3");

  const [green, red, yellow, blue] = await Promise.all(PADS.map((pad) => simon.pad(pad).boundingBox()));
  expect([green.x < red.x, yellow.x < blue.x, green.y < yellow.y]).toEqual([true, true, true]);
  await simon.player.play(4);
  await simon.player.watch();
  expect([await simon.number("score"), await simon.number("round")]).toEqual([10, 5]);
  await expect(simon.get("timer")).toHaveText(/^[1-5] /);

  const sequence = await simon.player.loseAfter(0);
  const fromLeft = await simon
    .get("comparison")
    .locator("[data-chip]:first-child")
    .evaluateAll((chips) =>
      chips
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((chip) => chip.dataset.chip),
    );
  expect(fromLeft).toEqual(sequence);

  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...drawn) {
      window.pictureDirection = this.direction;
      fillText.apply(this, drawn);
    };
  });
  await simon.click("share");
  await simon.dialogs.fill({ share: "picture" });
  await expect.poll(() => page.evaluate(() => window.pictureDirection)).toBe("rtl");
});

test("links, storage, the export and the CSV are the same in every language", async ({ newProfile }) => {
  // Span's score has a fraction, which German writes with a comma, and Egypt has digits of its own.
  async function keptBy(locale) {
    const simon = await newProfile({ locale, timezoneId: "UTC" });
    await simon.begin("#mode=span&by=Ann&beat=4.00&seed=42");
    await expectLanguage(simon.page, locale.slice(0, 2));
    await simon.player.play(2);
    await simon.click("pause");
    await simon.click("quit");
    // Share appears where Quit was, and ignores a double tap.
    await simon.wait(1_000);
    await simon.click("share");
    const { link } = await simon.dialogs.message();
    await simon.dialogs.close();
    await simon.dialogs.open("settings");
    const files = [];
    for (const button of ["export-json", "export-csv"]) {
      const { name, bytes } = await simon.dialogs.download(button);
      files.push([name, bytes.toString()]);
    }
    return { link, files, stored: await simon.storage.all() };
  }
  const english = await keptBy("en-GB");
  expect(english.link).toMatch(/last=\d\.\d/);
  for (const locale of ["de-DE", "ar-EG"]) expect(await keptBy(locale), locale).toEqual(english);
});
