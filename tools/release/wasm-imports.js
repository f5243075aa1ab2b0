// Shortens the names by which the WebAssembly calls its glue. Each ends in a hash, which gzip cannot shrink.

import { IMPORTS, number, readSection, sectionsOf, sized, withSections } from "./wasm-format.js";

const FUNCTION = 0;

/**
 * @param {Buffer} wasm
 * @param {string} glue
 */
export function shortenImports(wasm, glue) {
  const reader = readSection(wasm, IMPORTS);
  const entries = Array.from({ length: reader.number() }, (_, index) => {
    const [module, name, kind] = [reader.sized(), reader.sized().toString(), reader.number()];
    if (kind !== FUNCTION) throw new Error(`the import ${name} is not a function`);
    const [key, short] = [new RegExp(`\\b${name}\\b`, "g"), `_${index}`];
    if (!key.test(glue)) throw new Error(`the glue does not define the import ${name}`);
    glue = glue.replace(key, short);
    return Buffer.concat([sized(module), sized(short), number(kind), number(reader.number())]);
  });
  const content = Buffer.concat([number(entries.length), ...entries]);
  const sections = sectionsOf(wasm).map((section) =>
    section.id === IMPORTS ? { ...section, content } : section,
  );
  return { wasm: withSections(wasm, sections), glue };
}
