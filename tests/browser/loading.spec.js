import { expect, test } from "./page.js";

test("the HTML paints a first screen while the wasm is on its way", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./#lang=zh-TW", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading")).toHaveText("拈");
  await expect(page.getByText("正在排石子")).toBeVisible();
});

test("a failed download gets a message", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await expect(app.alert).toHaveCount(1);
});

test("a browser without WebAssembly gets a message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByText("Nimsum needs WebAssembly")).toBeVisible();
});

test("a panic gets a message, and a reload resumes the game", async ({ page }) => {
  await page.goto("./#game=nim:3,4&moves=1-1,2-2");
  await page.locator("main").waitFor();
  // Yew panics when the browser will not make an element.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => { throw new Error("broken on purpose"); };
  });
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Nimsum has stopped")).toBeVisible();
  await page.reload();
  await expect(page.locator("main")).toHaveAttribute("data-position", /nim:(2,2|3,4)/);
});

test("the whole build takes over from the opening one without losing anything, and is retried if it fails", async ({ app, page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => {}));
  await page.route("**/nimsum*", (route) => route.abort());
  await app.open("game=nim:2,2&opponent=human&moves=1-2");
  await app.stone(2, 2).click();
  await app.button("Replay this deal").click();
  await app.stone(1, 1).click();
  await app.button("New game").click();
  await app.button("Explain").click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await page.unroute("**/nimsum*");
  const position = await app.state("position");
  await app.button("Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.getByText("could not be downloaded")).toBeHidden();
  await app.press("Escape");
  await app.shows({ position });
  await expect(page.getByRole("group", { name: "Score" })).toHaveText("Player 10Player 21");
  await app.button("Go back to it").click();
  await app.shows({ position: "nim:1,2" });
});

test("Nim stays playable while another view cannot be downloaded", async ({ app, page }) => {
  await page.route("**/nimsum*", (route) => route.abort());
  await app.open("game=nim:500,2&opponent=human");
  await app.press("p");
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await app.press("1", "Space", "9", "Enter", "p");
  await app.shows({ position: "nim:491,2" });
  await expect(app.button("Settings")).toBeVisible();
});

test("the hand-over waits for a move that is being typed", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/nimsum_bg*", (route) => held.then(() => route.continue()));
  await app.open("game=nim:30&opponent=human");
  await app.press("p", "1");
  release();
  await page.waitForEvent("requestfinished", (request) => request.url().includes("nimsum_bg"));
  // Long enough for a hand-over that did not wait.
  await page.waitForTimeout(1500);
  await app.press("4", "Enter");
  await expect(page.locator(".fetching")).toHaveCount(0);
  await app.shows({ position: "nim:16" });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p").first()).toBeVisible();
    expect(await page.locator("noscript p").first().innerText()).toContain("needs JavaScript");
  });
});
