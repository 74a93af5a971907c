// A plain static server for the built site: `node server.js FOLDER PORT`.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The last gzipped copy of each path. Servers share it, because compressing the wasm is slow. */
const zipped = new Map();

/**
 * Serves `site.folder`, and resolves once it listens. A test may change that, answer a request itself
 * with `site.intercept`, or change a file on its way with `site.rewrite`. `site.base` is the path to serve
 * under, and `site.notFound` the page to send with a 404.
 */
export function serve(site, port = 0) {
  const server = createServer(async (request, response) => {
    const path = new URL(`http://site${request.url}`).pathname.replace(/\/$/, "/index.html");
    if (site.intercept?.(path, response)) return;
    try {
      const base = site.base ?? "/";
      if (!path.startsWith(base)) throw new Error(`${path} is outside the site`);
      const file = await readFile(join(site.folder, path.slice(base.length)));
      const body = site.rewrite?.(path, file) ?? file;
      if (!zipped.get(path)?.body.equals(body)) zipped.set(path, { body, gzip: gzipSync(body, { level: 9 }) });
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", "content-encoding": "gzip" });
      response.end(zipped.get(path).gzip);
    } catch {
      response.writeHead(404, { "content-type": TYPES[".html"] }).end(site.notFound && (await readFile(site.notFound)));
    }
  });
  return new Promise((resolve) => {
    server.listen(port, "127.0.0.1", () => {
      const stop = () => {
        server.close();
        server.closeAllConnections();
      };
      resolve({ url: `http://127.0.0.1:${server.address().port}/`, stop });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await serve({ folder: process.argv[2] }, Number(process.argv[3]));
}
