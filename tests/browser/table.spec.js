// The table's presentation: the characters, the taken pieces, motion and sound.
import { expect, test } from "./page.js";

const heap = (page, seat) => page.locator(`.player[data-seat="${seat}"] .taken .piece`);
const mood = (page) => page.locator(".player .face");

test("a preview shows what will be left, and taken pieces travel to the taker and stay there", async ({
  app,
  page,
}) => {
  await app.open("game=nim:5,9");
  await app.stone(1, 3).hover();
  await expect(page.locator('[data-pile="1"] .head i')).toHaveText("2");
  await app.stone(1, 3).click();
  await expect(page.locator("#flight .stone")).toHaveCount(7);
  await expect(heap(page, "you")).toHaveCount(3);
  await expect(heap(page, "computer")).toHaveCount(7);
  const missedBy = await page
    .locator("#flight .stone")
    .first()
    .evaluate((copy) => {
      copy.style.transform = "var(--to)";
      copy.style.animation = "none";
      const [from, to] = [copy, document.querySelector('[data-seat="computer"] .newest')].map((piece) =>
        piece.getBoundingClientRect(),
      );
      return Math.hypot(from.x - to.x, from.y - to.y);
    });
  expect(missedBy).toBeLessThan(4);
  await app.button("Undo").click();
  await expect(page.locator(".taken .piece")).toHaveCount(0);
});

test("in Wythoff, as many stones fly as were taken", async ({ app, page }) => {
  await app.open("game=wythoff:5,8&opponent=human");
  await page.locator(".both .piece").nth(3).click();
  await app.shows({ position: "wythoff:3,6" });
  await expect(page.locator("#flight .stone")).toHaveCount(4);
});

for (const [name, link, reducedMotion] of [
  ["pace=instant", "&pace=instant", "no-preference"],
  ["reduced motion", "", "reduce"],
]) {
  test(`${name} has no motion`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => addEventListener("animationstart", (event) => (window.moved = event.animationName)));
    await app.open(`game=kayles:1${link}`);
    await page.locator(".room .skittle").dblclick();
    await expect(page.locator(".ending.won")).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(await page.evaluate(() => [window.moved, document.getAnimations().length])).toEqual([undefined, 0]);
  });
}

test("the character changes the opponent, and shows who is winning only beside the analysis", async ({ app, page }) => {
  for (const [piles, shown] of [
    ["2,2", "glad"],
    ["2,3", "worried"],
  ]) {
    await app.open(`game=nim:${piles}`);
    await expect(mood(page)).toHaveAttribute("data-mood", "watching");
    await app.button("Explain").click();
    await expect(mood(page)).toHaveAttribute("data-mood", shown);
  }
  await app.button(/^Perfect/).click();
  await expect(page.locator(".pick[aria-current] b")).toHaveText("Perfect");
  await app.button(/^Random/).click();
  await expect(app.opponent).toHaveText("Random");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the cloth changes with the rule, and only a person's win is celebrated", async ({ app, page }) => {
  const cloths = [];
  for (const [rule, confetti] of [
    ["normal", 1],
    ["misere", 0],
  ]) {
    await app.open(`game=nim:2&rule=${rule}`);
    cloths.push(await page.locator(".felt").evaluate((felt) => getComputedStyle(felt).backgroundColor));
    await app.stone(1, 2).click();
    await expect(page.locator(".ending")).toBeVisible();
    await expect(page.locator(".confetti")).toHaveCount(confetti);
  }
  expect(cloths[0]).not.toBe(cloths[1]);
});

function countNotes() {
  const start = OscillatorNode.prototype.start;
  window.notes = 0;
  OscillatorNode.prototype.start = function (when) {
    window.notes += 1;
    start.call(this, when);
  };
}

test("there is no sound before the first gesture, nor once it is muted", async ({ app, page }) => {
  await page.addInitScript(countNotes);
  const notes = () => page.evaluate(() => window.notes);
  await app.open("game=nim:9,9&first=computer");
  await page.locator("#flight .stone").waitFor({ state: "attached" });
  expect(await notes()).toBe(0);
  await app.stone(1, 1).click();
  await expect.poll(notes).toBe(4);
  await app.more("Sound");
  await app.open("game=nim:9,9");
  await app.stone(1, 1).click();
  await app.shows({ moves: 2 });
  expect(await notes()).toBe(0);
});

test("in a frame the page is silent, and leaves the focus, the scrolling and the history of the outer page alone", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(countNotes);
  const body = `<input autofocus><div style="height: 3000px"></div><iframe width="800" height="600" src="${baseURL}#stage=25"></iframe>`;
  await page.route("**/outer", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("./outer");
  const inner = page.frameLocator("iframe");
  await inner.locator("#idea").waitFor();
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const entries = await page.evaluate(() => history.length);
  await inner.getByRole("button", { name: "Play", exact: true }).click();
  await inner.locator('[data-take="1"]').first().click();
  await inner.locator('[data-moves="2"]').waitFor();
  expect(await page.frames()[1].evaluate(() => window.notes)).toBe(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("under the browser's own translation, the words still follow the game", async ({ app, page }) => {
  // As Chrome does, this replaces each text node by two nested <font> elements.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentNode.closest("font"))) {
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = `«${text.data}»`;
        outer.append(inner);
        text.replaceWith(outer);
      }
    });
  await app.open("game=nim:3,4&opponent=human&show=analysis");
  await translate();
  await app.stone(2, 1).click();
  await expect(app.status).toContainText("Player 1 took 1 from pile 2");
  await expect(page.locator(".verdict strong").first()).toHaveText(/^«?Player 1»?$/);
  await translate();
  await app.press("m");
  await translate();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("«Whoever takes the last stone »«loses»");
  await app.stone(1, 3).click();
  await translate();
  await app.stone(2, 4).click();
  await translate();
  await expect(page.locator(".player b")).toHaveText(["«1»", "«0»"]);
});

test("a game prints with its board", async ({ app, page }) => {
  await app.open("seed=42");
  await page.emulateMedia({ media: "print" });
  const [room, last] = [await app.table.boundingBox(), await app.stone(4, 1).boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(room.y + room.height);
  await expect(app.button("Undo")).toBeHidden();
});

test("a new game opens at its top", async ({ app }) => {
  await app.open("piles=20&stones=60&seed=1");
  await app.stone(20, 1).scrollIntoViewIfNeeded();
  await app.follow("piles=20&stones=61&seed=1");
  await expect(app.stone(1, 61)).toBeInViewport();
});

test("the keys that end an input method's composition neither play nor drop a typed move", async ({ app, page }) => {
  await app.open("game=nim:3,4,5&opponent=human");
  await app.press("1", "Space", "2");
  const field = page.getByLabel("Type a move");
  await expect(field).toBeFocused();
  for (const key of ["Enter", "Escape"]) {
    await field.dispatchEvent("keydown", { key, isComposing: true });
    // This is how Safari sends it.
    await field.dispatchEvent("keydown", { key, keyCode: 229 });
  }
  await expect(field).toHaveValue("1 2");
  await app.shows({ moves: 0 });
  await app.press("Enter");
  await app.shows({ position: "nim:1,4,5" });
});
