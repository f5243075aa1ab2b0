import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { listFiles, PROJECT } from "./site.js";

const BUILD = [
  ...listFiles(join(PROJECT, "public")),
  ...["index.html", "sw.js", "simon-1f.js", "simon-2e_bg.wasm", "fonts/a.woff2", "locales/pt-BR.json"],
];

/**
 * @param {import("node:test").TestContext} context
 * @param {string[]} paths
 */
function check(context, paths) {
  const site = mkdtempSync(join(tmpdir(), "simon-"));
  context.after(() => rmSync(site, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), "");
  }
  return spawnSync(process.execPath, [join(PROJECT, "tools/check-site-folder.js"), site], {
    encoding: "utf8",
  });
}

test("a folder may be emptied if it holds nothing, an interrupted build or a whole one", (context) => {
  for (const paths of [[], [".stage/index.html"], BUILD]) assert.equal(check(context, paths).status, 0);
});

test("a folder that holds anything else is refused, and the message names it", (context) => {
  for (const [stranger, paths] of Object.entries({
    "index.html": ["index.html"],
    ".git": [...BUILD, ".git/HEAD"],
    CNAME: [...BUILD, "CNAME"],
    "fonts/notes.txt": [...BUILD, "fonts/notes.txt"],
  })) {
    const { status, stderr } = check(context, paths);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`holds ${stranger}.`), stderr);
  }
});
