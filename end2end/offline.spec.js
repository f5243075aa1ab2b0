// The published site: offline play, updates, broken deploys and the content security policy.

import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cached, phase, playRound, press, ready, visit, watchRound } from "../tools/drive/player.js";
import { anotherPad } from "../tools/drive/watch-pads.js";
import { writeDevelopmentWorker } from "../tools/release/worker.js";
import { listFiles, SITE } from "../tools/site.js";
import { cacheNames, checkForUpdate, expectBuild, test } from "./support/deploys.js";

// Goal has no time limit, so a game can wait for a deploy.
const UNTIMED = "#mode=goal";
const FONTS = { arcade: "Orbitron", disc: "Righteous", neon: "Orbitron" };

async function install(page, url) {
  await visit(page, url);
  await cached(page);
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

async function scoreOne(page) {
  await page.getByTestId("start").click();
  await playRound(page, 1);
  await expect(page.getByTestId("score")).toHaveText(/^\D*0*1(\D|$)/);
}

async function lose(page, length) {
  const [first] = await watchRound(page, length);
  await press(page, anotherPad(first.pad));
  await phase(page, "over");
}

test.describe("offline", () => {
  for (const [skin, font] of Object.entries(FONTS)) {
    test(`one visit is enough to play in the ${skin} skin`, async ({ page, host }) => {
      await install(page, host.url);
      await host.vanish();
      const failed = [];
      page.on("requestfailed", (request) => failed.push(request.url()));

      await reload(page);
      await page.getByTestId("open-settings").click();
      await page.locator(`label:has([name=skin][value=${skin}])`).click();
      await page.keyboard.press("Escape");
      await expect(page.locator("html")).toHaveAttribute("data-skin", skin);
      await scoreOne(page);

      const loaded = await page.evaluate(async () =>
        [...(await document.fonts.ready)]
          .filter((face) => face.status === "loaded")
          .map((face) => face.family),
      );
      expect(loaded).toContain(font);
      expect(failed).toEqual([]);
    });
  }

  test("the page opens by its file name, and with a query", async ({ page, host }) => {
    await install(page, host.url);
    await host.vanish();
    for (const address of ["index.html", "?from=chat#mode=leap"]) {
      await page.goto(host.url + address);
      await ready(page);
    }
  });

  test("the next visit restores a cache that another app deleted", async ({ page, host }) => {
    await install(page, host.url);
    const [name] = await cacheNames(page);
    const countFiles = () =>
      page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
    const whole = await countFiles();
    await page.evaluate((name) => caches.delete(name), name);

    await reload(page);
    await expect.poll(countFiles).toBe(whole);
    await host.vanish();
    await reload(page);
  });

  test("two copies on one origin leave each other's caches, and strangers', alone", async ({
    page,
    host,
  }) => {
    cpSync(SITE, join(host.deploy("outer"), "beta"), { recursive: true });
    await install(page, `${host.url}beta/`);
    await page.evaluate(() => caches.open("another app"));
    await install(page, host.url);
    await host.vanish();

    await page.goto(`${host.url}beta/`);
    await ready(page);
    const simon = expect.stringMatching(/^simon/);
    expect(await cacheNames(page)).toEqual([simon, "another app", simon]);
  });
});

test.describe("an update", () => {
  test("is not offered on a first visit, which loads once", async ({ page, host }) => {
    let loads = 0;
    page.on("load", () => loads++);
    await install(page, host.url);
    await expect(page.getByTestId("update")).toBeHidden();
    await scoreOne(page);
    expect(loads).toBe(1);
  });

  test("waits for the game to end, then arrives whole", async ({ page, host }) => {
    host.deploy("old");
    await install(page, host.url + UNTIMED);
    await page.getByTestId("start").click();

    host.deploy("new");
    expect(await checkForUpdate(page)).toBe("installed");
    await playRound(page, 1);
    await expect(page.getByTestId("update")).toBeHidden();
    await lose(page, 2);
    await expectBuild(page, "old");

    await host.vanish();
    await page.getByTestId("notice").getByTestId("update").click();
    await expectBuild(page, "new");
    await ready(page);
    await expect(page.getByTestId("update")).toBeHidden();
    expect(await cacheNames(page)).toHaveLength(1);
  });

  test("is offered again after a reload, which keeps the old build", async ({ page, host }) => {
    host.deploy("old");
    await install(page, host.url);
    host.deploy("new");
    await checkForUpdate(page);
    await reload(page);
    await expectBuild(page, "old");
    await expect(page.getByTestId("update")).toBeVisible();
  });

  test("accepted in another tab leaves this tab's game running", async ({ page, context, host }) => {
    host.deploy("old");
    await install(page, host.url + UNTIMED);
    const other = await context.newPage();
    await install(other, host.url);
    await page.getByTestId("start").click();

    host.deploy("new");
    await checkForUpdate(other);
    await other.getByTestId("update").click();
    await expectBuild(other, "new");

    await expectBuild(page, "old");
    await playRound(page, 1);
    await expectBuild(page, "old");
  });

  const FAULTS = { missing: rmSync, altered: (file) => appendFileSync(file, "\0") };
  for (const [fault, damage] of Object.entries(FAULTS)) {
    test(`with a file ${fault} leaves the old build working`, async ({ page, host }) => {
      host.deploy("old");
      await install(page, host.url);
      const before = await cacheNames(page);

      const folder = host.deploy("broken");
      const wasm = listFiles(folder).find((path) => path.endsWith(".wasm"));
      damage(join(folder, wasm));
      expect(await checkForUpdate(page)).toBe("redundant");
      await expect(page.getByTestId("update")).toBeHidden();
      expect(await cacheNames(page)).toEqual(before);

      await host.vanish();
      await reload(page);
      await expectBuild(page, "old");
      await scoreOne(page);
    });
  }

  test("to a development build evicts the release at once", async ({ page, host }) => {
    host.deploy("release");
    await install(page, host.url + UNTIMED);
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
  test("plays a game and opens its dialogs within its policy and its folder", async ({ page, host }) => {
    await install(page, host.url);
    await scoreOne(page);
    await lose(page, 2);
    for (const button of await page.locator("[data-testid^=open-]:visible").all()) {
      await button.click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.keyboard.press("Escape");
    }
  });

  test("refuses a script that it did not ship", async ({ page, host, offences }) => {
    await visit(page, host.url);
    await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    });
    await expect.poll(() => offences).toEqual(["violated script-src-elem with inline"]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    offences.length = 0;
  });

  test("has a manifest that opens this folder, with icons of the sizes it states", async ({ page, host }) => {
    await visit(page, host.url);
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
