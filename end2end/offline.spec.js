// The published site: offline play, languages, updates, broken deploys and the content security policy.

import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { listFiles, PROJECT, SITE } from "../tools/site.js";
import { cachedPaths, cacheNames, checkForUpdate, expectBuild, test } from "./support/deploys.js";
import { expect } from "./support/test.js";

// Goal has no time limit, so a game can wait for a deploy.
const UNTIMED = "#mode=goal";

async function install(simon, url) {
  await simon.open(url);
  await simon.cached();
}

async function scoreOne(simon) {
  await simon.click("start");
  await simon.player.play();
  expect(await simon.number("score")).toBe(1);
}

for (const maxAgeSeconds of [0, 600]) {
  test.describe(`a first visit to a host that allows caching for ${maxAgeSeconds} s`, () => {
    test.use({ maxAgeSeconds });

    test("is sent nothing twice but the page, and no large picture", async ({ simon, page, host }) => {
      await install(simon, host.url);
      expect(await cachedPaths(page)).toContainEqual(expect.stringMatching(/\.wasm$/));
      expect(host.sent.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
      // The page is asked for under two names: the folder's and index.html.
      expect(host.sent).toEqual([...new Set(host.sent)]);
      expect(host.sent.filter((path) => /512|preview/.test(path))).toEqual([]);
    });
  });
}

test.describe("offline", () => {
  test("one visit is enough to play, with both fonts, which every skin shares", async ({
    simon,
    page,
    host,
  }) => {
    await install(simon, host.url);
    await host.vanish();
    const failed = [];
    page.on("requestfailed", (request) => failed.push(request.url()));

    await simon.reload();
    await scoreOne(simon);
    const loaded = await page.evaluate(async () =>
      [...(await document.fonts.ready)].filter((face) => face.status === "loaded").map((face) => face.family),
    );
    expect(loaded).toEqual(["Orbitron", "Righteous"]);
    expect(failed).toEqual([]);
  });

  test("the page opens by its file name, and with a query", async ({ simon, host }) => {
    await install(simon, host.url);
    await host.vanish();
    for (const address of ["index.html", "?from=chat#mode=leap"]) {
      await simon.open(host.url + address);
      expect(await simon.phase()).toBe("idle");
    }
  });

  test("the next visit restores a cache that another app deleted", async ({ simon, page, host }) => {
    await install(simon, host.url);
    const [name] = await cacheNames(page);
    const countFiles = () =>
      page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
    const whole = await countFiles();
    await page.evaluate((name) => caches.delete(name), name);

    await simon.reload();
    await expect.poll(countFiles).toBe(whole);
    await host.vanish();
    await simon.reload();
  });

  test("two copies on one origin leave each other's caches, and strangers', alone", async ({
    simon,
    page,
    host,
  }) => {
    cpSync(SITE, join(host.deploy("outer"), "beta"), { recursive: true });
    await install(simon, `${host.url}beta/`);
    await page.evaluate(() => caches.open("another app"));
    await install(simon, host.url);
    await host.vanish();

    await simon.open(`${host.url}beta/`);
    const ours = expect.stringMatching(/^simon/);
    expect(await cacheNames(page)).toEqual([ours, "another app", ours]);
  });
});

test.describe("a language", () => {
  const GERMAN = "locales/de.json";
  const original = () => readFileSync(join(SITE, GERMAN), "utf8");
  const revised = () => `${original()}\n`;
  const revise = (folder) => writeFileSync(join(folder, GERMAN), revised());
  const languagesIn = (paths) => paths.filter((path) => path.startsWith("locales/"));
  const cachedLanguages = async (page) => languagesIn(await cachedPaths(page));
  const fetchGerman = (page) => page.evaluate(async (path) => (await fetch(path)).text(), GERMAN);
  const post = (page, message) =>
    page.evaluate(async (data) => (await navigator.serviceWorker.ready).active.postMessage(data), message);

  async function acceptUpdateOffline(simon, host) {
    await host.vanish();
    await simon.click("update");
    await expectBuild(simon.page, "new");
    await simon.ready();
  }

  test("fetched before the worker ran is kept on request, and sent once", async ({ simon, page, host }) => {
    await page.addInitScript((path) => void fetch(path).then((response) => response.text()), GERMAN);
    await install(simon, host.url);
    expect(await cachedLanguages(page)).toEqual([]);

    await post(page, { keep: GERMAN });
    await expect.poll(() => cachedLanguages(page)).toEqual([GERMAN]);
    expect(languagesIn(host.sent)).toEqual([GERMAN]);
    await host.vanish();
    expect(await fetchGerman(page)).toBe(original());
  });

  test("is the only kind of file that a message can have kept", async ({ simon, page, host }) => {
    await install(simon, host.url);
    const before = await cachedPaths(page);
    for (const message of [
      null,
      {},
      { keep: "preview.png" },
      { keep: "locales/xx.json" },
      { keep: GERMAN },
    ]) {
      await post(page, message);
    }
    await expect.poll(() => cachedPaths(page)).toEqual([...before, GERMAN]);
    expect(host.sent).not.toContain("preview.png");
  });

  test("from another build is refused", async ({ simon, page, host, errors }) => {
    host.deploy("old");
    await install(simon, host.url);
    host.deploy("new", revise);
    await expect(fetchGerman(page)).rejects.toThrow("Failed to fetch");
    expect(await cachedLanguages(page)).toEqual([]);
    await expect.poll(() => errors).toEqual([expect.stringContaining("ERR_FAILED")]);
    errors.length = 0;
  });

  test("that only an update has says so, and arrives with it", async ({ simon, page, host, errors }) => {
    const english = JSON.parse(readFileSync(join(SITE, "locales/en.json"), "utf8"));
    const advice = new RegExp(english["notice.language_update"].replace("{{language}}", ".?Deutsch.?"));
    host.deploy("old");
    await install(simon, host.url);
    host.deploy("new", revise);
    await simon.dialogs.open("settings");
    await simon.get("language").selectOption("de");
    await expect(simon.dialogs.current).toContainText(advice);
    await simon.dialogs.close();
    await expect(simon.get("notice")).toContainText(advice);
    await simon.click("update");
    await expectBuild(page, "new");
    await simon.ready();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
  });

  test("in use comes along with an update, in its new wording", async ({ simon, page, host }) => {
    host.deploy("old");
    await install(simon, host.url);
    await fetchGerman(page);
    host.deploy("new", revise);
    expect(await checkForUpdate(page)).toBe("installed");
    expect(await fetchGerman(page)).toBe(original());

    await acceptUpdateOffline(simon, host);
    expect(await fetchGerman(page)).toBe(revised());
    expect(await cachedLanguages(page)).toEqual([GERMAN]);
  });

  test("first used while an update waits comes along too", async ({ simon, page, host }) => {
    host.deploy("old");
    await install(simon, host.url);
    host.deploy("new");
    await checkForUpdate(page);
    await fetchGerman(page);

    await acceptUpdateOffline(simon, host);
    expect(await fetchGerman(page)).toBe(original());
  });

  test("that an update drops does not hold the update back", async ({ simon, page, host }) => {
    await install(simon, host.url);
    await fetchGerman(page);
    host.deploy("new", (folder) => rmSync(join(folder, GERMAN)));
    expect(await checkForUpdate(page)).toBe("installed");

    await acceptUpdateOffline(simon, host);
    expect(await cachedLanguages(page)).toEqual([]);
  });
});

test.describe("an update", () => {
  test("is not offered on a first visit, which loads once", async ({ simon, page, host }) => {
    let loads = 0;
    page.on("load", () => loads++);
    await install(simon, host.url);
    await expect(simon.get("update")).toBeHidden();
    await scoreOne(simon);
    expect(loads).toBe(1);
  });

  test("waits for the game to end, then arrives whole", async ({ simon, page, host }) => {
    host.deploy("old");
    await install(simon, host.url + UNTIMED);
    await simon.click("start");

    host.deploy("new");
    expect(await checkForUpdate(page)).toBe("installed");
    await simon.player.play();
    await expect(simon.get("update")).toBeHidden();
    await simon.player.loseAfter(0);
    await expectBuild(page, "old");

    await host.vanish();
    await simon.get("notice").getByTestId("update").click();
    await expectBuild(page, "new");
    await simon.ready();
    await expect(simon.get("update")).toBeHidden();
    expect(await cacheNames(page)).toHaveLength(1);
  });

  test("is offered again after a reload, which keeps the old build", async ({ simon, page, host }) => {
    host.deploy("old");
    await install(simon, host.url);
    host.deploy("new");
    await checkForUpdate(page);
    await simon.reload();
    await expectBuild(page, "old");
    await expect(simon.get("update")).toBeVisible();
  });

  test("accepted in another tab leaves this tab's game running", async ({ simon, page, otherTab, host }) => {
    host.deploy("old");
    await install(simon, host.url + UNTIMED);
    await install(otherTab, host.url);
    await simon.click("start");

    host.deploy("new");
    await checkForUpdate(otherTab.page);
    await otherTab.click("update");
    await expectBuild(otherTab.page, "new");

    await expectBuild(page, "old");
    await simon.player.play();
    await expectBuild(page, "old");
  });

  const FAULTS = { missing: rmSync, altered: (file) => appendFileSync(file, "\0") };
  for (const [fault, damage] of Object.entries(FAULTS)) {
    test(`with a file ${fault} leaves the old build working`, async ({ simon, page, host }) => {
      host.deploy("old");
      await install(simon, host.url);
      const before = await cacheNames(page);

      // The new build's program differs, or the HTTP cache would supply a sound copy.
      const wasm = listFiles(SITE).find((path) => path.endsWith(".wasm"));
      const folder = host.deploy("broken", (site) => appendFileSync(join(site, wasm), "new"));
      damage(join(folder, wasm));
      expect(await checkForUpdate(page)).toBe("redundant");
      await expect(simon.get("update")).toBeHidden();
      expect(await cacheNames(page)).toEqual(before);

      await host.vanish();
      await simon.reload();
      await expectBuild(page, "old");
      await scoreOne(simon);
    });
  }

  test("to a development build evicts the release at once", async ({ simon, page, host }) => {
    host.deploy("release");
    await install(simon, host.url + UNTIMED);
    // trunk serve forbids HTTP caching, which this host does not.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    cpSync(join(PROJECT, "web/dev/sw.js"), join(host.deploy("development"), "sw.js"));
    await page.evaluate(
      () => void navigator.serviceWorker.ready.then((registration) => registration.update()),
    );
    await expectBuild(page, "development");
    expect(await cacheNames(page)).toEqual([]);
  });
});

test.describe("on a host that adds a script to the page", () => {
  const pageIn = (folder) => join(folder, "index.html");
  const editPage = (folder, edit) =>
    writeFileSync(pageIn(folder), edit(readFileSync(pageIn(folder), "utf8")));

  function deployWithScript(host, mark) {
    const folder = host.deploy(mark);
    editPage(folder, (html) => html.replace("<head>", `<head><script>window.hosted = "${mark}"</script>`));
    return folder;
  }

  test("one visit is enough to play offline", async ({ simon, page, host }) => {
    deployWithScript(host, "only");
    await install(simon, host.url);
    await host.vanish();
    await simon.reload();
    expect(await page.evaluate(() => window.hosted)).toBe("only");
    await scoreOne(simon);
  });

  test("an update is offered, and arrives whole", async ({ simon, page, host }) => {
    deployWithScript(host, "old");
    await install(simon, host.url);
    deployWithScript(host, "new");
    expect(await checkForUpdate(page)).toBe("installed");
    await host.vanish();
    await simon.click("update");
    await expectBuild(page, "new");
    await simon.ready();
    await scoreOne(simon);
  });

  test("an update is refused until the host has its page", async ({ simon, page, host }) => {
    const oldPage = readFileSync(pageIn(deployWithScript(host, "old")), "utf8");
    await install(simon, host.url);
    const before = await cacheNames(page);
    const faults = {
      "the old build's page": (folder) => editPage(folder, () => oldPage),
      "an error page sent as a success": (folder) => editPage(folder, () => "<h1>Back soon</h1>"),
      "a page cut short": (folder) => editPage(folder, (html) => html.slice(0, html.indexOf("</main>"))),
      "a rewritten script": (folder) =>
        editPage(folder, (html) => html.replace("window.download", "self.download")),
      "a script put off": (folder) =>
        editPage(folder, (html) => html.replace('type="module"', 'type="later"')),
      "a rewritten style": (folder) => editPage(folder, (html) => html.replace("</style>", " </style>")),
      "no page": (folder) => rmSync(pageIn(folder)),
    };
    for (const [fault, damage] of Object.entries(faults)) {
      damage(deployWithScript(host, "new"));
      expect(await checkForUpdate(page), fault).toBe("redundant");
      expect(await cacheNames(page), fault).toEqual(before);
    }
    deployWithScript(host, "new");
    expect(await checkForUpdate(page)).toBe("installed");
  });
});

test.describe("the site", () => {
  test("plays a game and opens its dialogs within its policy and its folder", async ({
    simon,
    page,
    host,
  }) => {
    await install(simon, host.url);
    await scoreOne(simon);
    await simon.player.loseAfter(0);
    for (const button of await page
      .locator("[data-testid^=open-]:not([data-testid=open-daily]):visible")
      .all()) {
      await button.click();
      await expect(simon.dialogs.current).toBeVisible();
      await simon.dialogs.close();
    }
  });

  test("does not name the home folder of whoever built it", () => {
    const naming = listFiles(SITE).filter((path) =>
      readFileSync(join(SITE, path)).includes(`${homedir()}/.`),
    );
    expect(naming).toEqual([]);
  });

  test("refuses a script that it did not ship", async ({ simon, page, host, offences, errors }) => {
    await simon.open(host.url);
    await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    });
    await expect.poll(() => offences).toEqual(["violated script-src-elem with inline"]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(errors.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);
    offences.length = 0;
  });

  test("has a manifest that opens this folder, with icons of the sizes it states", async ({
    simon,
    page,
    host,
  }) => {
    await simon.open(host.url);
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });

    const pngs = manifest.icons.filter(({ type }) => type === "image/png");
    const sizes = await page.evaluate(async (icons) => {
      const images = icons.map(({ url }) => Object.assign(new Image(), { src: url }));
      await Promise.all(images.map((image) => image.decode()));
      return images.map((image) => `${image.width}x${image.height}`);
    }, pngs);
    expect(sizes).toEqual(pngs.map((icon) => icon.sizes));
    expect(sizes).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  });
});
