// Runs end2end/ in Chromium against the release site. SIMON_DIST and SIMON_PORT let two runs coexist.

import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/programs.js";

const port = Number(process.env.SIMON_PORT || 4173);
const fonts = fileURLToPath(new URL("end2end/fonts.conf", import.meta.url));

export default defineConfig({
  testDir: "end2end",
  testMatch: "*.spec.js",
  outputDir: `target/playwright/${port}`,
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    browserName: "chromium",
    launchOptions: { ...chromiumOptions(), env: { ...process.env, FONTCONFIG_FILE: fonts } },
    serviceWorkers: "block",
  },
  webServer: {
    command: `node tools/static-server.js --port ${port}`,
    url: `http://127.0.0.1:${port}/`,
  },
});
