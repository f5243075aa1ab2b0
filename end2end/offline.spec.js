// The published site: offline play, updates, broken deploys and the content security policy.

import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cached, ready } from "../tools/drive/player.js";
import { writeDevelopmentWorker } from "../tools/release/worker.js";
import { listFiles, SITE } from "../tools/site.js";
import { cacheNames, checkForUpdate, expectBuild, test } from "./support/deploys.js";
import { expect } from "./support/test.js";

// Goal has no time limit, so a game can wait for a deploy.
const UNTIMED = "#mode=goal";
const FONTS = { arcade: "Orbitron", disc: "Righteous", neon: "Orbitron" };

async function install(simon, url) {
  await simon.open(url);
  await cached(simon.page);
}

async function scoreOne(simon) {
  await simon.click("start");
  await simon.player.play();
  expect(await simon.number("score")).toBe(1);
}

test.describe("offline", () => {
  for (const [skin, font] of Object.entries(FONTS)) {
    test(`one visit is enough to play in the ${skin} skin`, async ({ simon, page, host }) => {
      await install(simon, host.url);
      await host.vanish();
      const failed = [];
      page.on("requestfailed", (request) => failed.push(request.url()));

      await simon.reload();
      await simon.dialogs.changeSettings({ skin });
      await expect(page.locator("html")).toHaveAttribute("data-skin", skin);
      await scoreOne(simon);

      const loaded = await page.evaluate(async () =>
        [...(await document.fonts.ready)]
          .filter((face) => face.status === "loaded")
          .map((face) => face.family),
      );
      expect(loaded).toContain(font);
      expect(failed).toEqual([]);
    });
  }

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
    await ready(page);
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

      const folder = host.deploy("broken");
      const wasm = listFiles(folder).find((path) => path.endsWith(".wasm"));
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
    writeDevelopmentWorker(host.deploy("development"));
    await page.evaluate(
      () => void navigator.serviceWorker.ready.then((registration) => registration.update()),
    );
    await expectBuild(page, "development");
    expect(await cacheNames(page)).toEqual([]);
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
    for (const button of await page.locator("[data-testid^=open-]:visible").all()) {
      await button.click();
      await expect(simon.dialogs.current).toBeVisible();
      await simon.dialogs.close();
    }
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
