// Takes the README's picture: the release site in mid-game, on a desktop and on two phones.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Driver } from "./drive/driver.js";
import { storedGames } from "./drive/storage.js";
import { chromiumOptions, requireProgram } from "./programs.js";
import { PROJECT, requireSite } from "./site.js";
import { startServer } from "./static-server.js";

const HEIGHT = 720;
const SCENES = [
  { skin: "disc", width: 1100, link: "#mode=classic&seed=42" },
  { skin: "arcade", width: 390, link: "#mode=goal&seed=1" },
  { skin: "neon", width: 390, link: "#mode=leap&seed=0" },
];
/** An earlier game in each of those modes, so that BEST has a figure. */
const stored = storedGames([
  { mode: "classic", score: 51, longest: 9 },
  { mode: "goal-10", score: 8, longest: 8 },
  { mode: "leap-1-0", score: 11, longest: 11 },
]);

const pngquant = requireProgram("pngquant");
const server = await startServer({ folder: requireSite() });
const browser = await chromium.launch(chromiumOptions());
const pictures = [];
for (const { skin, width, link } of SCENES) {
  const page = await browser.newPage({ viewport: { width, height: HEIGHT }, isMobile: width < HEIGHT });
  const simon = await Driver.on(page);
  await simon.begin(server.url + link, { stored, settings: { skin } });
  await simon.player.play(3);
  // Held down, the first pad of the answer stays lit for the picture.
  const [first] = await simon.player.watch();
  await simon.pad(first).hover();
  await page.mouse.down();
  const picture = await page.screenshot({ animations: "allow" });
  pictures.push(`<img src="data:image/png;base64,${picture.toString("base64")}" style="border-radius:20px">`);
}
const sheet = await browser.newPage({ viewport: { width: 1920, height: HEIGHT } });
await sheet.setContent(`<body style="margin:0;display:flex;gap:20px">${pictures.join("")}`);
const input = await sheet.screenshot({ omitBackground: true });
const png = execFileSync(pngquant, ["--speed", "1", "--strip", "-"], { input });
writeFileSync(join(PROJECT, "docs/screenshot.png"), png);
await Promise.all([browser.close(), server.stop()]);
