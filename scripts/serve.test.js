// Runs `trunk serve` with the project's Trunk.toml, on a page without Rust so that nothing is compiled.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

test("serving leaves dist/ alone", { timeout: 120_000 }, async (t) => {
  const project = mkdtempSync(join(tmpdir(), "nimsum-serve-"));
  copyFileSync("Trunk.toml", join(project, "Trunk.toml"));
  mkdirSync(join(project, "dist"));
  writeFileSync(join(project, "dist/index.html"), "the release");
  writeFileSync(join(project, "index.html"), "<!doctype html><html><head></head><body>development</body></html>");

  const options = [
    "--offline",
    "--skip-version-check",
    "--address",
    "127.0.0.1",
    "--port",
    "0",
    "--watch",
    "index.html",
  ];
  const trunk = spawn("trunk", ["serve", ...options], { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(trunk, "close");
  t.after(async () => {
    trunk.kill();
    await closed;
    rmSync(project, { recursive: true });
  });

  let hasBuilt = false;
  for await (const line of createInterface(trunk.stdout)) {
    hasBuilt = line.includes("success");
    if (hasBuilt) break;
  }
  trunk.stdout.resume();
  assert.ok(hasBuilt, "Trunk should build the page");
  assert.equal(readFileSync(join(project, "dist/index.html"), "utf8"), "the release");
});
