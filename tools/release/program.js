// Makes the WebAssembly and its glue as small to download as they can be, with the same behaviour.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../site.js";
import { minify } from "./minify.js";
import { shortenImports } from "./wasm-imports.js";
import { orderFunctions } from "./wasm-order.js";

/** @param {string} site */
export function shrinkProgram(site) {
  for (const path of listFiles(site).filter((name) => name.endsWith("_bg.wasm"))) {
    const [wasmFile, glueFile] = [join(site, path), join(site, path.replace("_bg.wasm", ".js"))];
    const { wasm, glue } = shortenImports(readFileSync(wasmFile), readFileSync(glueFile, "utf8"));
    writeFileSync(wasmFile, wasm);
    writeFileSync(glueFile, minify(onlyDefaultExport(glue), "module"));
    orderFunctions(wasmFile);
  }
}

/**
 * The page calls only the default export. The others are dependencies' classes and a synchronous
 * loader, which the minifier drops once they are private.
 * @param {string} glue
 */
function onlyDefaultExport(glue) {
  return glue
    .replaceAll(/^export class /gm, "class ")
    .replaceAll(/^if \(Symbol\.dispose\) .*$/gm, "")
    .replace("export { initSync, ", "export { ");
}
