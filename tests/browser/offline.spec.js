import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./page.js";
import { serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

test("after one visit under a sub-path, everything works with the server gone", async ({ app, page }, info) => {
  cpSync("dist", info.outputPath("site/class/5b"), { recursive: true });
  const server = await serve({ folder: info.outputPath("site") });
  await page.goto(`${server.url}class/5b/#game=nim:3,4,5&opponent=human`);
  await app.stone(1, 1).click();
  await isControlled(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  server.stop();
  await page.reload();
  await app.shows({ position: "nim:2,4,5" });
  await page.goto(`${server.url}class/5b/index.html?from=wall#lesson=binary&lang=zh-Hans`);
  await expect(page.getByText("三堆与二进制")).toBeVisible();
});

/** Finishes the built site again with a changed page and a changed wasm, as the next release would be. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  let html = readFileSync(join(folder, "index.html"), "utf8").replace(/<meta (http-equiv|name="release")[^>]*>/g, "");
  for (const file of readdirSync(folder).filter((file) => /^nimsum(_bg)?-/.test(file))) {
    const plain = file.replace(/-\w+/, "");
    renameSync(join(folder, file), join(folder, plain));
    html = html.replace(file, plain);
  }
  const styles = readdirSync(folder).find((file) => file.endsWith(".css"));
  html = html.replace(`${styles}">`, () => `"><style>${readFileSync(join(folder, styles))}</style>`);
  writeFileSync(join(folder, "nimsum_bg.wasm"), Buffer.from([0, 2, 1, 50]), { flag: "a" });
  writeFileSync(join(folder, "index.html"), html.replace("<title>", '<meta name="next"><title>'));
  rmSync(join(folder, "sw.js"));
  execFileSync(process.execPath, ["scripts/finish-site.js", folder]);
}

test("a new release replaces the old one whole, and the game goes on", async ({ app, page }, info) => {
  const site = { folder: "dist" };
  const server = await serve(site);
  await page.goto(`${server.url}#game=nim:3,4,5&opponent=human`);
  await app.stone(1, 1).click();
  await isControlled(page);
  nextRelease((site.folder = info.outputPath("next")));
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await app.stone(2, 1).click();
  server.stop();
  await page.reload();
  await expect(page.locator('meta[name="next"]')).toHaveCount(1);
  await app.shows({ position: "nim:2,3,5", moves: 2 });
  const wasm = readdirSync(site.folder).find((file) => file.startsWith("nimsum_bg"));
  expect(readdirSync("dist")).not.toContain(wasm);
  expect(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).toContain(server.url + wasm);
});

test("the single file plays alone, resumes, and shares its settings instead of its address", async ({ app, page }, info) => {
  cpSync("dist/nimsum.html", info.outputPath("stick/nimsum.html"));
  const file = pathToFileURL(resolve(info.outputPath("stick/nimsum.html"))).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${file}#seed=42&rule=normal&pace=instant`);
  await app.stone(1, 1).click();
  await app.shows({ moves: 2 });
  await page.reload();
  await app.shows({ moves: 2 });
  await app.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveText("seed=42&rule=normal");
  await expect(page.locator(".qr")).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(file) && !url.startsWith("data:"))).toEqual([]);
});
