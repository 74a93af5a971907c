// The main flows in Firefox and WebKit. tests/browser has them, and much more, for Chromium.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium as playwright } from "@playwright/test";
import { PNG } from "pngjs";
import { By, Key, error } from "selenium-webdriver";
import { launchOptions } from "../browser/programs.js";
import { sample } from "../browser/sampling.js";
import { serve } from "../browser/server.js";
import { startServer } from "../server/process.js";
import { ENGINES, launch } from "./drivers.js";

const GAMES = [
  "nim:2,3",
  "batnum:1,3:5",
  "ferguson:3,4",
  "flip:01/11",
  "division:4,3/2,1",
  "kayles:4",
  "dawson:5",
  "grundy:6",
  "octal:0.137:5",
  "wythoff:3,2",
  "nim:2+flip:01",
  "chomp:3,2",
  "mock:0101",
  "hackenbush:0-1,1-2,0-3",
  "graph:1-2,2-3:1",
];
const PATIENCE_MS = 30_000;

for (const [index, [name, engine]] of Object.entries(ENGINES).entries()) {
  // CI installs both, so there a missing one is a failure.
  const skip = !engine.isInstalled && !process.env.CI && `skipped: ${name} or its driver is not installed`;

  describe(name, { skip }, () => {
    let driver, browser, site;
    before(async () => {
      site = await serve({ folder: "dist" });
      browser = await launch(engine);
      driver = browser.driver;
    });
    after(async () => {
      site.stop();
      await browser?.stop();
    });

    const read = (css, what) =>
      driver.executeScript((css, what) => document.querySelector(css)?.getAttribute(what), css, what);
    const state = (name) => read("main", `data-${name}`);
    const until = (condition, what) => driver.wait(condition, PATIENCE_MS, what, 50);
    const shows = (name, value) =>
      until(async () => (await state(name)) === value, `data-${name} should become ${value}`);
    const all = (css) => driver.findElements(By.css(css));
    const click = async (css) => (await until(async () => (await all(css))[0], css)).click();
    // WebDriver refuses to click an SVG group, whose shapes take the pointer in its place.
    const press = async (piece) => {
      if ((await piece?.getTagName()) !== "g") return piece?.click();
      const { x, y, width, height } = await driver.executeScript(
        (piece) => piece.getBoundingClientRect().toJSON(),
        piece,
      );
      return driver
        .actions()
        .move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) })
        .click()
        .perform();
    };
    const type = (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform();
    const choose = async (label) =>
      (
        await until(
          async () => (await driver.findElements(By.xpath(`//dialog//label[normalize-space()="${label}"]`)))[0],
          label,
        )
      ).click();
    const sharedLink = () =>
      until(() => driver.executeScript(() => document.getElementById("share-link")?.textContent), "the Share dialog");
    const open = async (fragment, base = site.url) => {
      await driver.get("about:blank");
      await driver.get(`${base}#${fragment}`);
      await until(async () => (await all("main")).length, `${fragment} should open`);
    };

    for (const game of sample(GAMES, 2, index)) {
      it(`plays ${game} to the end`, async () => {
        await open(`game=${game}&rule=misere&pace=instant`);
        while ((await state("turn")) !== "none") {
          await until(async () => (await state("turn")) !== "computer", "the computer should reply");
          const offers = await Promise.all(
            [".bar .primary", ".room .next:not(.arrows), .tray .next", '.active .room [role="button"]'].map(all),
          );
          // The page may redraw between finding a piece and pressing it; the next round finds it again.
          await press(offers.flat()[0]).catch((cause) =>
            assert.ok(cause instanceof error.StaleElementReferenceError, cause),
          );
        }
        assert.match(await state("winner"), /you|computer/);
      });
    }

    it("gives a friend the same deal and replies, and resumes after a reload", async () => {
      await open("seed=42&first=computer");
      await shows("position", "nim:13,11,28,26");
      await click('[data-pile="2"] [data-take="3"]');
      await shows("moves", "3");
      const position = await state("position");
      await click(".top .tool");
      assert.match(await sharedLink(), /#seed=42&first=computer&moves=1-8,2-3,\d-\d+&v=1$/);
      await choose("This deal");
      await until(
        async () => (await sharedLink()) === `${site.url}#seed=42&first=computer&v=1`,
        "the link of the deal",
      );
      await driver.navigate().refresh();
      await shows("position", position);
    });

    it("shows a friend's move, and gives the link that answers it", async () => {
      await open("game=nim:3,4&seed=1&opponent=friend&first=friend&match=abc&sender=ifxg4&moves=2-1");
      await shows("position", "nim:3,3");
      await click('[data-pile="1"] [data-take="2"]');
      await shows("turn", "friend");
      assert.match(await read("[data-link]", "data-link"), /moves=2-1,1-2&/);
    });

    it("plays a friend live, through a restart of the server", async (t) => {
      const server = await startServer();
      const chromium = await playwright.launch(launchOptions);
      t.after(() => Promise.all([server.stop(), chromium.close()]));
      const friend = await chromium.newPage();
      await open("game=nim:2,3&seed=1&opponent=friend", server.url);
      await click(".room-bar button");
      await shows("live", "waiting");
      await friend.goto(await read("[data-link]", "data-link"));
      await shows("live", "connected");
      await click('[data-pile="2"] [data-take="1"]');
      await friend.waitForSelector('[data-turn="human"]');
      await server.stop();
      await shows("live", "offline");
      await friend.click('[data-pile="1"] [data-take="2"]');
      await server.restart();
      await shows("position", "nim:0,2");
      await click('[data-pile="2"] [data-take="2"]');
      await friend.waitForSelector('[data-winner="friend"]');
    });

    // Each engine has its own rules for drawing an SVG on a canvas and reading it back.
    it("turns the position into a PNG", async () => {
      await open("game=nim:3,4,5");
      await click(".top .tool");
      await choose("Picture");
      await until(
        () => driver.executeScript(() => document.querySelector(".share-image")?.naturalWidth),
        "the picture",
      );
      // A real download would open a dialog of the browser's.
      await driver.executeScript(
        () =>
          (HTMLAnchorElement.prototype.click = function () {
            window.saved = this.href;
          }),
      );
      await click("dialog .primary");
      const saved = await until(() => driver.executeScript(() => window.saved), "the file");
      const { data, width } = PNG.sync.read(Buffer.from(saved.split(",")[1], "base64"));
      assert.equal(width, 1600);
      assert.ok(data.includes(Buffer.from("eadfc8ff", "hex")), "a stone should be drawn");
    });

    it("runs the projector from the keyboard, without scrolling", async () => {
      await open("game=nim:31,31,31,31,31,31,30&view=projector&opponent=human");
      await type("2");
      await until(async () => (await all("#typed-move:focus")).length, "the field for a typed move");
      await type("4", Key.ENTER);
      await shows("position", "nim:31,27,31,31,31,31,30");
      await type(Key.PAGE_UP, "r");
      await shows("moves", "0");
      await shows("outcome", "win");
      // The board is fitted to its narrower room in the next frame.
      await driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const hidden = await driver.executeScript(() =>
        [...document.querySelectorAll("html, .room")].map((e) =>
          Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth),
        ),
      );
      assert.deepEqual(hidden, [0, 0]);
    });

    it("runs the lab's worker, from the site and from the single file", async () => {
      for (const base of [site.url, pathToFileURL(resolve("dist/nimsum.html")).href]) {
        await open("lab=0.77&rule=misere", base);
        await shows("quotient", "40");
      }
    });

    it("plays from the single file", async () => {
      await open("game=nim:1,2&pace=instant", pathToFileURL(resolve("dist/nimsum.html")).href);
      await click('[data-pile="2"] [data-take="1"]');
      await shows("position", "nim:0,1");
    });
  });
}
