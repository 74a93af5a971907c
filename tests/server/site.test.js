// The server as a program, and as the host of the release in dist/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { program, startServer } from "./process.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Unlike fetch, this neither decompresses the answer nor tidies the path. */
async function download(path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: server.port, path, headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const wasm = readdirSync("dist").find((name) => /^nimsum-\w+\.wasm$/.test(name));

test("a file comes in the best encoding that the browser accepts, and is cached for good", async () => {
  for (const [accepted, encoding, ending] of [
    ["gzip, deflate, br", "br", ".br"],
    ["gzip, deflate", "gzip", ".gz"],
    ["identity", undefined, ""],
  ]) {
    const { headers, body } = await download(`/${wasm}`, { "accept-encoding": accepted });
    assert.deepEqual(
      [headers["content-encoding"], headers["content-type"], headers.vary, headers["cache-control"]],
      [encoding, "application/wasm", "accept-encoding", "public, max-age=31536000, immutable"],
    );
    assert.ok(body.equals(readFileSync(`dist/${wasm}${ending}`)));
  }
});

test("the page names its rooms, and it and the service worker are checked on each visit", async () => {
  for (const path of ["/", "/index.html", "/sw.js"]) {
    const { headers, body } = await download(path);
    assert.equal(headers["cache-control"], "no-cache");
    assert.equal(body.includes('<meta name="rooms" content="./rooms/">'), path !== "/sw.js");
    assert.equal((await download(path, { "if-none-match": headers.etag })).status, 304);
  }
});

test("nothing outside the site is served, and a missing file is not cached", async () => {
  for (const path of ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/gone-0123456789abcdef.wasm", "/%23seed=42"]) {
    const { status, headers, body } = await download(path);
    assert.deepEqual([status, headers["cache-control"]], [404, "no-cache"], path);
    assert.ok(body.equals(readFileSync("dist/404.html")), path);
  }
});

test("it has a health check and help, and says why it cannot start", async () => {
  const health = await download("/health");
  assert.deepEqual([health.status, String(health.body), health.headers["cache-control"]], [200, "ok\n", "no-store"]);
  const run = (...options) => spawnSync(program(), options, { encoding: "utf8", timeout: 30_000 });
  assert.match(run("--help").stdout, /--address[^]*--max-rooms/);
  for (const [options, cause] of [
    [["--port", String(server.port)], /cannot listen on 127\.0\.0\.1:\d+: Address/],
    [["--site", "styles"], /cannot serve the site in styles .*has no with-rooms\.html/],
  ]) {
    const { status, stderr } = run(...options);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
