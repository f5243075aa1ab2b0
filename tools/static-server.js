// A static file server on loopback, as a module and as a command:
//   node tools/static-server.js [folder] [--port 8080] [--base /sub/path/]

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { requireSite } from "./site.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};
const ALREADY_COMPRESSED = [".png", ".woff2"];

/**
 * @typedef {object} Server
 * @property {string} url The site's address, ending in a slash.
 * @property {string[]} sent The path below `base` of each file sent whole so far, in order.
 * @property {(folder: string) => void} swap Serves another folder from now on, as a deploy would.
 * @property {(ending: string) => void} breakOff From now on, drops the connection halfway through such files.
 * @property {() => Promise<void>} stop Closes the port and every open connection.
 */

/**
 * @param {{ folder: string, base?: string, port?: number, maxAgeSeconds?: number }} options
 *   `base` begins and ends with a slash. Port 0 takes any free one.
 * @returns {Promise<Server>}
 */
export async function startServer({ folder, base = "/", port = 0, maxAgeSeconds = 0 }) {
  let root = resolve(folder);
  const compress = rememberingGzip();
  /** @type {string[]} */
  const sent = [];
  /** @type {string[]} */
  const brokenEndings = [];

  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? "/").split("?");
    if (`${path}/` === base) return response.writeHead(301, { location: base }).end();

    const file = fileAt(root, base, path);
    const bytes = file && (await readFile(file).catch(() => null));
    if (!file || !bytes) return response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found");

    const caching = {
      "cache-control": `max-age=${maxAgeSeconds}`,
      etag: `W/"${createHash("sha1").update(bytes).digest("hex")}"`,
      vary: "accept-encoding",
    };
    if (request.headers["if-none-match"] === caching.etag) return response.writeHead(304, caching).end();

    const gzip =
      /\bgzip\b/.test(request.headers["accept-encoding"] ?? "") &&
      !ALREADY_COMPRESSED.includes(extname(file));
    const body = gzip ? compress(file, bytes) : bytes;
    response.writeHead(200, {
      ...caching,
      "content-length": body.length,
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      ...(gzip && { "content-encoding": "gzip" }),
    });
    if (brokenEndings.some((ending) => path.endsWith(ending))) {
      return response.write(body.subarray(0, body.length / 2), () => response.destroy());
    }
    sent.push(path.slice(base.length));
    return response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    sent,
    swap(next) {
      root = resolve(next);
    },
    breakOff: (ending) => void brokenEndings.push(ending),
    stop: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}

/**
 * The file that a URL path names, or null if it names nothing inside the site.
 * @param {string} root
 * @param {string} base
 * @param {string} path
 */
function fileAt(root, base, path) {
  if (!path.startsWith(base)) return null;
  try {
    const file = join(
      root,
      decodeURIComponent(path.slice(base.length)),
      path.endsWith("/") ? "index.html" : "",
    );
    return file.startsWith(root + sep) ? file : null;
  } catch {
    return null;
  }
}

/** Real hosts compress ahead of time, so a benchmark should not pay for it on each request. */
function rememberingGzip() {
  /** @type {Map<string, { bytes: Buffer, zipped: Buffer }>} */
  const known = new Map();
  return (/** @type {string} */ file, /** @type {Buffer} */ bytes) => {
    const last = known.get(file);
    if (last?.bytes.equals(bytes)) return last.zipped;
    const zipped = gzipSync(bytes);
    known.set(file, { bytes, zipped });
    return zipped;
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string" }, base: { type: "string" } },
  });
  const folder = requireSite(positionals[0]);
  const base = `/${values.base ?? ""}/`.replace(/\/+/g, "/");
  const { url } = await startServer({ folder, base, port: Number(values.port ?? 8080) });
  console.log(`Serving ${folder} at ${url}`);
}
