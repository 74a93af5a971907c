import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";
import { sample } from "./sampling.js";

test("golden links keep their deals and replies", async ({ app, page }) => {
  const lines = readFileSync("tests/golden-links.txt", "utf8").split("\n");
  // The Rust tests check every line natively. This checks that the wasm build agrees.
  const links = lines.filter((line) => line && !line.startsWith("//"));
  for (const line of sample(links, 4)) {
    const [link, rule, deal, replies] = line.split(" | ");
    const expected = [deal, ...replies.split(" ")];
    await app.open("game=nim:0");
    await page.evaluate(() => {
      window.seen = [];
      const note = () => {
        const position = document.querySelector("main")?.dataset.position;
        if (position && position !== "nim:0" && position !== window.seen.at(-1)) window.seen.push(position);
      };
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["data-position"],
      });
    });
    await app.follow(`${link}&pace=instant`);
    await expect
      .poll(() => page.evaluate((count) => window.seen.slice(0, count), expected.length), link)
      .toEqual(expected);
    await app.shows({ rule });
  }
});

test("a reload resumes the position, its history and what was undone", async ({ app, page }) => {
  await app.open("game=nim:5,6,7&opponent=human");
  for (const pile of [1, 2, 3]) await app.stone(pile, 2).click();
  await app.button("Undo").click();
  await page.reload();
  await app.shows({ position: "nim:3,4,7", moves: 2 });
  await app.button("Redo").click();
  await app.shows({ position: "nim:3,4,5" });
});

test("Back goes to the previous game, not through every move", async ({ app, page }) => {
  await app.open("game=nim:5,6,7&opponent=human");
  await app.stone(1, 1).click();
  await app.button("New game").click();
  await app.shows({ moves: 0 });
  // The deal is random, and any of its piles may have only one stone.
  await app.stone(1, 1).click();
  await app.stone(2, 1).click();
  await app.shows({ moves: 2 });
  const second = await app.state("position");
  await page.goBack();
  await app.shows({ position: "nim:4,6,7", moves: 1 });
  await page.goForward();
  await app.shows({ position: second, moves: 2 });
});

test("the query is read too, the fragment wins, and a changed fragment takes effect", async ({ app, page }) => {
  await page.goto("./?fbclid=y&seed=1&rule=normal#seed=42&utm_source=x");
  await app.shows({ position: "nim:21,11,28,26", rule: "normal" });
  await app.follow("ＧＡＭＥ＝３，４，５＆rule=misère。");
  await app.shows({ position: "nim:3,4,5", rule: "misere" });
});

test("the address keeps up with a burst of moves, even if the browser refuses writes", async ({ app, page }) => {
  await app.open("game=nim:100,100&opponent=human");
  await page.evaluate(async () => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...parts) => {
      if ((window.writes += 1) % 2) throw new DOMException("", "SecurityError");
      write(...parts);
    };
    while (document.querySelector("main").dataset.moves < 150) {
      document.querySelector('[data-take="1"]').click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/moves=(1-1,){100}(2-1,){49}2-1$/);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
});

test("a bad link is explained and left in the address bar, and the page stays usable", async ({ app, page }) => {
  await app.open("game=nim:99999999999999999999");
  await expect(app.alert).toContainText(/“game”.*from 0 to 1,000,000,000/);
  await expect(page).toHaveURL(/#game=nim:9{20}$/);
  await app.button("New game").click();
  await expect(app.alert).toHaveCount(0);
  await app.stone(1, 1).click();
  await app.shows({ moves: 2 });
  for (const [link, message] of [
    ["v=2", "newer Nimsum"],
    ["pace=fast&lang=zh-Hans", "“pace”有误"],
    ["rule=<img src=x onerror=alert(1)>x", "“<img src=x onerror=alert(1)>x”"],
    [`seed=${"x".repeat(70_000)}`, "65,536"],
  ]) {
    await app.open(link);
    await expect(app.alert).toContainText(message);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a bad move offers the game up to it", async ({ app }) => {
  await app.open("game=nim:3,4&moves=1-1,2-2,1-9");
  await expect(app.alert).toContainText("The move “1-9” cannot be played. The pile has only 2.");
  await app.button("Open the game after 2 moves").click();
  await app.shows({ position: "nim:2,2", moves: 2 });
});

test("Share gives the deal or the game so far, as text, on the clipboard and as a QR code", async ({
  app,
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("seed=42&moves=1-1,2-2&lang=en");
  await app.button("Share").click();
  for (const [kind, fragment] of [
    ["This deal", "seed=42"],
    ["This game so far", "seed=42&moves=1-1,2-2"],
  ]) {
    await app.radio(kind).check();
    const link = `${baseURL}#${fragment}&v=1`;
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveText(link);
    await app.button("Copy").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    expect(await app.scan()).toBe(link);
  }
});

test("Share copes without a clipboard, uses a share sheet, and owns up to a link too long for a QR code", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    navigator.share = async ({ url }) => (window.sent = url);
  });
  await app.open(`game=nim:1000&opponent=human&moves=${Array(400).fill("1-1")}`);
  await app.button("Share").click();
  await app.radio("This game so far").check();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await app.button("Copy").click();
  expect(await page.evaluate(() => getSelection().toString())).toBe(`${page.url()}&v=1`);
  await app.button("Send…").click();
  expect(await page.evaluate(() => window.sent)).toBe(`${page.url()}&v=1`);
});

test("a link followed under an open dialog replaces the projected game", async ({ app, page }) => {
  await app.open("seed=1&view=projector");
  await app.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await app.follow("stage=56&view=projector");
  await app.shows({ position: "batnum:1-3:2" });
});

test("the address keeps up with a quick game beside the analysis", async ({ app, page }) => {
  await app.open("game=nim:3000,3000&you=perfect&pace=instant&show=analysis");
  await expect(page).toHaveURL(/moves=/);
  expect(await app.state("turn")).toBe("computer");
});
