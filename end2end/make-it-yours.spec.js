// The code that docs/make-it-yours.md quotes does what the page says.

import { readFileSync } from "node:fs";
import { addStyle, decode, SKINS, wearSkin } from "./support/screen.js";
import { expect, test } from "./support/test.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const quoted = (language) => read("../docs/make-it-yours.md").split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the test that it quotes is the one that the suite runs", () => {
  expect(quoted("js")).toBe(read("two-rounds.spec.js"));
});

/** How many pixels of a PNG are plainly green. */
async function greenPixels(page, png) {
  const [{ data }] = await decode(page, [png.toString("base64")]);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] > Math.max(data[at], data[at + 2]) + 16) count++;
  }
  return count;
}

test("its four lines leave no green on the pad in any skin, on a chip or in the picture", async ({
  simon,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const greenIn = async (css) => {
    await simon.follow("#mode=practice&from=12&lives=1&seed=3");
    await addStyle(page, `html { ${css} } .hub, .rings, .hand { display: none }`);
    const found = {};
    const look = async (name, locator) => {
      found[name] = (await greenPixels(page, await locator.screenshot())) > 0;
    };
    const lookAtPad = async (state) => {
      for (const skin of SKINS.toReversed()) {
        await wearSkin(page, skin);
        await look(`${state} in ${skin}`, simon.pad("green"));
      }
    };
    await lookAtPad("idle");
    await simon.keyboard.down("q");
    await lookAtPad("lit");
    await simon.keyboard.up("q");
    await simon.get("start").dispatchEvent("click");
    await simon.player.watch();
    await lookAtPad("dark");
    await simon.player.play();
    await simon.player.loseAfter(0);
    await look("chip", page.locator(".chips [data-chip=green]").first());
    await simon.click("share");
    await simon.dialogs.fill({ share: "picture" });
    await look("picture", page.locator("img.picture[src]"));
    await simon.dialogs.close();
    await simon.follow("#mode=classic");
    return found;
  };
  await simon.open();
  const places = (found, isGreen) => Object.keys(found).filter((name) => found[name] === isGreen);
  expect(places(await greenIn(""), false)).toEqual([]);
  expect(places(await greenIn(quoted("css")), true)).toEqual([]);
});
