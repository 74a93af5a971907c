import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import { FIRST_FILE, expect, test } from "./page.js";
import { serve } from "./server.js";

test("for a link, the HTML paints a loading screen while the wasm is on its way", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./#seed=42&lang=zh-TW", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading")).toHaveText("拈");
  await expect(page.getByText("正在載入遊戲")).toBeVisible();
});

/** A server that answers requests for the wasm with `answer`, until the test deletes `intercept`. */
async function faultySite(answer) {
  const wasm = readFileSync(
    join(
      "dist",
      readdirSync("dist").find((name) => FIRST_FILE.test(`/${name}`)),
    ),
  );
  const site = { folder: "dist", tries: 0 };
  site.intercept = (path, response) => {
    if (!FIRST_FILE.test(path)) return false;
    site.tries += 1;
    answer(response, wasm);
    return true;
  };
  return Object.assign(site, await serve(site));
}

const half = (wasm) => wasm.subarray(0, wasm.length >> 1);

for (const [fault, answer, message] of [
  ["breaks off", (response) => response.destroy(), "could not be downloaded"],
  ["is cut short, with status 200", (response, wasm) => response.end(half(wasm)), "could not be downloaded"],
  ["is a hotel's login page", (response) => response.end("<html>Log in</html>"), "could not be downloaded"],
  ["is not on the server", (response) => response.writeHead(404).end(), "server did not send the game"],
]) {
  test(`a download that ${fault} is tried again, then gets its message and a button`, async ({ app, page }) => {
    const site = await faultySite(answer);
    await page.goto(`${site.url}#seed=42`);
    await expect(app.alert).toContainText(message, { useInnerText: true });
    expect(site.tries).toBeGreaterThanOrEqual(3);
    delete site.intercept;
    await app.button("Try again").click();
    await app.shows({ position: "nim:21,11,28,26" });
    site.stop();
  });
}

test("a download that stalls shows how far it came, and is given up and tried again", async ({ app, page }) => {
  const site = await faultySite((response, wasm) => response.write(half(wasm)));
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeCloseTo(0.5);
  await page.clock.fastForward(16_000);
  await expect(page.getByText("Trying again")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(page.getByText("could not be downloaded")).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(app.button("Try again")).toBeVisible();
  site.stop();
});

test("one failed download is mended without a message", async ({ app, page }) => {
  await page.route("**/*.json", (route) => route.abort(), { times: 1 });
  await app.open();
  await expect(app.alert).toHaveCount(0);
});

test("a browser without WebAssembly gets a message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByText("Nimsum needs WebAssembly")).toBeVisible();
});

test("a browser that does not know the policy's word for wasm, as Safari 15, is told the true cause", async ({
  app,
  page,
}) => {
  const body = readFileSync("dist/index.html", "utf8").replace("'wasm-unsafe-eval'", "");
  await page.route("**/", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("./");
  await expect(app.alert).toHaveText(/^Nimsum needs WebAssembly.*try a newer browser\.$/, { useInnerText: true });
});

test("an old browser is told so in its language, by a script that it can read", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.findLast);
  await page.goto("./#lang=zh-CN");
  await expect(page.getByText("这个浏览器太旧")).toBeVisible();
  const script = await page.locator("script:not([type=module])").textContent();
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toEqual([]);
});

test("the styles ask for nothing that Chrome 97, Firefox 115 or Safari 16 lacks", async ({ app, page }) => {
  await app.open();
  const css = await page.locator("head style").textContent();
  expect(css).not.toMatch(/:has\(|@container|@layer|color-mix\(|light-dark\(|[{;](translate|scale|rotate):/);
  expect(css.match(/@media[^{]*/g).join()).not.toMatch(/[<>]/);
  expect(css.replaceAll(/@supports \(height:100dvh\)\{.*?\}\}/g, "")).not.toMatch(/\d[dsl]v[hw]/);
  expect(css).toContain("height:100vh");
});

test("a panic gets a message, and a reload resumes the game", async ({ page }) => {
  await page.goto("./#game=nim:3,4&moves=1-1,2-2");
  await page.locator("main").waitFor();
  // Yew panics when the browser will not make an element.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("broken on purpose");
    };
  });
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Nimsum has stopped")).toBeVisible();
  await page.reload();
  await expect(page.locator("main")).toHaveAttribute("data-position", /nim:(2,2|3,4)/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p").first()).toBeVisible();
    expect(await page.locator("noscript p").first().innerText()).toContain("needs JavaScript");
  });
});
