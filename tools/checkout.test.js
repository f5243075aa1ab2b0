import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECT } from "./site.js";

test("a checkout with Windows's settings leaves the scripts' line ends alone", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "simon-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const path of [".gitattributes", "scripts"])
    cpSync(join(PROJECT, path), join(folder, path), { recursive: true });
  // A Git hook sets variables that would point these commands at the project's own repository.
  const options = { cwd: folder, env: { PATH: process.env.PATH } };
  for (const command of [["init"], ["add", "."], ["checkout-index", "--all", "--prefix=copy/"]]) {
    execFileSync("git", ["-c", "core.autocrlf=true", ...command], { ...options, stdio: "pipe" });
  }
  assert.doesNotMatch(readFileSync(join(folder, "copy/scripts/test"), "utf8"), /\r/);
});
