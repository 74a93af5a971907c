// What the release promises a school: a small first download, and nothing sent anywhere else.
import { readFileSync, readdirSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { PART_FILES, expect, test } from "./page.js";

/** This is not raised. A new feature goes in a part: see "Loading on demand" in docs/architecture.md. */
const MOST_BYTES_FOR_NIM = 500_000;

test("each file has a Brotli copy, for hosts that serve those", () => {
  const files = readdirSync("dist").filter((name) => !/\.(br|gz|png|woff2)$/.test(name));
  expect(files.length).toBeGreaterThan(5);
  for (const name of files)
    expect(brotliDecompressSync(readFileSync(`dist/${name}.br`)).equals(readFileSync(`dist/${name}`)), name).toBe(true);
});

test("the site and the single file carry the licences of Nimsum, its font and its dependencies", async ({ page }) => {
  const licences = readFileSync("dist/licences.txt", "utf8");
  for (const file of ["LICENSE", "static/site/fredoka-licence.txt"])
    expect(licences).toContain(readFileSync(file, "utf8"));
  // The last two are indirect, and Yew's crate has no licence file of its own.
  for (const crate of ["yew", "wasm-bindgen", "qrcodegen", "indexmap", "futures-core"])
    expect(licences).toMatch(new RegExp(`^  ${crate} \\d`, "m"));
  expect(licences, "a crate that only the tests use").not.toContain("proptest");
  await page.goto("./nimsum.html");
  await expect(page.locator("#licences")).toHaveText(licences);
  await expect(page.locator("#licences")).toBeHidden();
});

for (const link of ["game=nim:3,4,5&opponent=human", "seed=42&view=projector&lang=zh-Hant&opponent=human"]) {
  test(`${link} can be played after a small download`, async ({ app, page }) => {
    // The parts never arrive, so the game is played with what is counted.
    await page.route(PART_FILES, () => {});
    const finished = [];
    page.on("requestfinished", (request) => finished.push(request));
    await app.open(link);
    await app.stone(1, 1).click();
    await app.shows({ moves: 1 });
    const sizes = await Promise.all(finished.map((request) => request.sizes()));
    const bytes = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES_FOR_NIM);
  });
}

test("nothing shifts while the page loads or the computer moves", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.shifts = [];
    const note = (entry) =>
      entry.hadRecentInput || window.shifts.push(entry.sources.map(({ node }) => node?.outerHTML ?? node?.data));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type: "layout-shift",
      buffered: true,
    });
  });
  for (const link of ["game=nim:12,3", "game=nim:2,3&view=projector", "game=ferguson:4,6"]) {
    await app.open(`${link}&you=perfect`);
    await app.shows({ turn: "none" });
    expect(await page.evaluate(() => window.shifts), link).toEqual([]);
  }
});

test("no request leaves the origin, and the page keeps to its own policy", async ({ app, page, baseURL }) => {
  const [requests, violations] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()));
  await app.open("seed=42");
  await app.button("Share").click();
  await expect(page.locator(".qr")).toBeVisible();
  await app.radio("Picture").check();
  await app.download("Save as PNG");
  for (const link of [
    "game=flip+wythoff&show=analysis",
    "game=nim:1,2&show=graph",
    "view=projector",
    "stage=32",
    "view=worksheet",
    "view=lab",
    "view=teach",
    "view=collection",
  ]) {
    await app.open(link);
    if (link === "view=lab") await app.shows({ period: 12 });
  }
  expect(requests.filter((url) => !url.startsWith(baseURL) && !/^(data|blob):/.test(url))).toEqual([]);
  expect(violations).toEqual([]);
});

test("the policy stops injected script, style, pictures and requests", async ({ app, page, baseURL }) => {
  await app.open();
  // The same test server under its other name is another origin.
  const elsewhere = baseURL.replace("127.0.0.1", "localhost");
  await page.evaluate((elsewhere) => {
    window.blocked = [];
    document.addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    document.body.append(Object.assign(document.createElement("style"), { textContent: "main { color: red }" }));
    document.body.append(Object.assign(document.createElement("img"), { src: `${elsewhere}icon.svg` }));
    fetch(elsewhere).catch(() => {});
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => window.blocked.sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
});
