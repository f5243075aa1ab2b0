// Reads and writes the outer structure of a WebAssembly file: sections, counts and names.

export const CUSTOM = 0;
export const IMPORTS = 2;
export const CODE = 10;
const HEADER_BYTES = 8;

/** @typedef {{ id: number, content: Buffer }} Section */

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} count */
  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** An unsigned LEB128 number. */
  number() {
    const digits = this.take(this.rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((number, byte) => number * 128 + (byte % 128), 0);
  }

  /** Bytes that follow their own count. */
  sized() {
    return this.take(this.number());
  }
}

/**
 * @param {number} value
 * @returns {Buffer}
 */
export function number(value) {
  if (value < 128) return Buffer.of(value);
  return Buffer.concat([Buffer.of(128 + (value % 128)), number(Math.floor(value / 128))]);
}

/** @param {...(Buffer | string)} parts */
export function sized(...parts) {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([number(bytes.length), bytes]);
}

/** @param {Buffer} wasm */
export function sectionsOf(wasm) {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  /** @type {Section[]} */
  const sections = [];
  while (reader.rest.length > 0) sections.push({ id: reader.number(), content: reader.sized() });
  return sections;
}

/**
 * @param {Buffer} wasm
 * @param {number} id
 */
export function readSection(wasm, id) {
  const section = sectionsOf(wasm).find((other) => other.id === id);
  if (!section) throw new Error(`the WebAssembly has no section ${id}`);
  return new Reader(section.content);
}

/**
 * @param {Buffer} wasm The file whose header to keep.
 * @param {Section[]} sections
 */
export function withSections(wasm, sections) {
  const parts = sections.flatMap(({ id, content }) => [number(id), sized(content)]);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...parts]);
}
