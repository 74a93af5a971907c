import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FIRST_FILE, expect, test } from "./page.js";
import { editPage, release } from "./releases.js";
import { serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

const isControlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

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
  await page.goto(`${server.url}class/5b/index.html?from=wall#stage=32&lang=zh-Hans`);
  await expect(page.getByText("分组配对")).toBeVisible();
  await app.follow("lab=0.77&rule=misere");
  await app.shows({ quotient: 40 });
});

test("an online visit refills a cache that was deleted, in whole or in part", async ({ app, page }) => {
  const server = await serve({ folder: "dist" });
  await page.goto(`${server.url}#game=nim:3,4,5`);
  await isControlled(page);
  const [name] = await page.evaluate(() => caches.keys());
  const cachedFiles = () =>
    page.evaluate(async (name) => {
      const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
      return requests.map(({ url }) => url).sort();
    }, name);
  const files = await cachedFiles();
  for (const damage of [
    async (name) => (await caches.open(name)).delete("./icon.svg"),
    (name) => caches.delete(name),
  ]) {
    expect(await page.evaluate(damage, name)).toBe(true);
    await page.reload();
    await expect.poll(cachedFiles).toEqual(files);
  }
  server.stop();
  await page.reload();
  await app.shows({ position: "nim:3,4,5" });
});

/** A changed page and a changed wasm, as the next release would have. */
function nextRelease(built) {
  writeFileSync(join(built, "nimsum_bg.wasm"), Buffer.from([0, 2, 1, 50]), { flag: "a" });
  editPage(built, "<title>", '<meta name="next"><title>');
}

const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });

test("a new release replaces the old one whole, even from a host that adds to the page", async ({
  app,
  page,
}, info) => {
  const comment = (path, file) =>
    path.endsWith(".html") ? Buffer.from(`${file}<!-- served at ${Date.now()} -->`) : file;
  const site = { folder: "dist", rewrite: comment };
  const server = await serve(site);
  await page.goto(`${server.url}#game=nim:3,4,5&opponent=human`);
  await app.stone(1, 1).click();
  await isControlled(page);
  site.folder = release(info.outputPath("next"), nextRelease);
  site.rewrite = (path, file) => (path.endsWith(".html") ? readFileSync("dist/index.html") : file);
  expect(await update(page), "with the last release's page still on the server").toBe("redundant");
  site.rewrite = comment;
  expect(await update(page)).toBe("activated");
  await app.stone(2, 1).click();
  await expect(page).toHaveURL(/moves=1-1,2-1/);
  server.stop();
  await page.reload();
  await expect(page.locator('meta[name="next"]')).toHaveCount(1);
  await app.shows({ position: "nim:2,3,5", moves: 2 });
  const wasm = readdirSync(site.folder).find((file) => FIRST_FILE.test(`/${file}`));
  expect(readdirSync("dist")).not.toContain(wasm);
  expect(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).toContain(
    server.url + wasm,
  );
});

test("the single file plays alone, resumes, and shares its settings instead of its address", async ({
  app,
  page,
}, info) => {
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
  await app.radio("This deal").check();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveText("seed=42&rule=normal&v=1");
  await expect(page.locator(".qr")).toHaveCount(0);
  for (const [tag, settings] of [
    ["zh-Hant", "設定"],
    ["zh-Hans", "设置"],
  ]) {
    await app.follow(`lang=${tag}`);
    await expect(app.button(settings)).toBeVisible();
  }
  await app.follow("lab=0.77&rule=misere");
  await app.shows({ quotient: 40 });
  expect(requests.filter((url) => !url.startsWith(file) && !/^(data|blob):/.test(url))).toEqual([]);
});
