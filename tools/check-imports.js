// Fails if the Rust imports run against the layers, or if files import each other in a circle.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles, PROJECT } from "./site.js";

/**
 * What each folder of src/ may import, besides itself. The first four are plain Rust.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  game: [],
  records: ["game"],
  controller: ["records", "game"],
  text: ["controller", "records", "game"],
  browser: ["leptos"],
  store: ["leptos", "browser", "text", "controller", "records", "game"],
  components: ["leptos", "store", "browser", "text", "controller", "records", "game"],
};
/** The files of the state machine are parts of one type. */
const MAY_CIRCLE = "game/machine";

const source = join(PROJECT, "src");
const modules = new Map(
  listFiles(source)
    .filter((path) => path.includes("/") && !/\btests\b/.test(path))
    .map((path) => [path.replace(/(\/mod)?\.rs$/, ""), readFileSync(join(source, path), "utf8")]),
);
const imports = new Map([...modules].map(([module, text]) => [module, importsOf(module, text)]));

const faults = [...imports.keys()].flatMap((module) => [...layerFaults(module), ...circleThrough(module)]);
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
}

/**
 * The modules that a file declares or names in a `use`, and "leptos" for any browser crate.
 * @param {string} module
 * @param {string} text
 */
function importsOf(module, text) {
  const found = [...text.matchAll(/^(?:pub )?mod (\w+);/gm)].map(([, child]) => `${module}/${child}`);
  for (const [, root, rest] of text.matchAll(/^(?:pub\S* )?use (crate|super)::([^;]+);/gm)) {
    const base = root === "crate" ? [] : module.split("/").slice(0, -1);
    const [prefix, list = ""] = rest.split("{");
    for (const item of list.split(",")) {
      const path = [...base, ...(`${prefix}${item}`.match(/\w+/g) ?? [])];
      while (path.length > 0 && !modules.has(path.join("/"))) path.pop();
      if (item.trim() !== "}") found.push(path.join("/"));
    }
  }
  const uses = [...new Set(found)].filter((other) => other !== module && modules.has(other));
  return /\b(leptos|web_sys|js_sys)::/.test(text) ? [...uses, "leptos"] : uses;
}

/** @param {string} module */
function layerFaults(module) {
  const [layer] = module.split("/");
  const allowed = [layer, ...LAYERS[layer]];
  const forbidden = imports.get(module)?.filter((other) => !allowed.includes(other.split("/")[0])) ?? [];
  return forbidden.map((other) => `${module} may not import ${other}`);
}

/** @param {string} start */
function circleThrough(start) {
  const routes = new Map([[start, start]]);
  for (const [module, route] of routes) {
    for (const next of imports.get(module) ?? []) {
      if (next === start && !start.startsWith(MAY_CIRCLE)) return [`A circle: ${route} → ${start}`];
      if (!routes.has(next)) routes.set(next, `${route} → ${next}`);
    }
  }
  return [];
}
