import { hiddenBy, settled } from "./layout.js";
import { expect, PHONE, test } from "./page.js";

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

const SHORT_PHONE = { width: 375, height: 553 };
const tabs = (page) => page.locator(".tabs label");

test("on a short phone, the picture, its sentence and Next are in view at every step", async ({ app, page }) => {
  await page.setViewportSize(SHORT_PHONE);
  await app.open("game=nim:11,10,7&show=analysis");
  await expect(app.button("Next")).toBeVisible();
  await expect(app.button("Back")).toHaveCount(0);
  await settled(page);
  expect(await hiddenBy(page, "html, .room")).toBe(0);
  await app.button("Next").focus();
  for (let step = 1; step < 5; step += 1) {
    await expect(page.locator(".groups-steps")).toBeInViewport({ ratio: 0.99 });
    await app.press("Enter");
  }
  await expect(app.button("Next")).toHaveCount(0);
  await expect(app.button("Back")).toBeFocused();
  await expect(page.locator(".groups-steps")).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator(".aside").evaluate((aside) => aside.scrollTop)).toBe(0);
});

test("a game lost with Explain open shows the coach, and its button brings Explain back", async ({ app, page }) => {
  for (const size of [page.viewportSize(), SHORT_PHONE]) {
    await page.setViewportSize(size);
    await app.open("game=nim:1,3&show=analysis&pace=instant");
    await app.stone(2, 3).click();
    await expect(page.locator(".offer p")).toContainText("Move 1");
    await expect(page.locator(".offer p")).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText("already over")).toHaveCount(0);
    await expect(tabs(page)).toHaveCount(0);
    expect(await hiddenBy(page, "html")).toBe(0);
    await app.isAccessible();
    await page.locator(".offer button").tap();
    await expect(page.locator(".verdict")).toContainText("You can force a win");
  }
});

test("a table has its legend, and a tapped cell is explained before it can be played", async ({ app, page }) => {
  await app.open("game=nim:0,5,7&show=table&moves=2-1,3-3");
  await expect(page.getByText("W: the player to move can win.")).toBeInViewport({ ratio: 0.99 });
  await app.button("1,2: winning").tap();
  await expect(page.locator(".cell-caption")).toContainText("1,2 is winning");
  await expect(app.button("Play from here")).toBeInViewport({ ratio: 0.99 });
  await app.shows({ position: "nim:0,4,4", moves: 2 });
  await app.isAccessible();
  for (const cell of ["0,0: losing", "4,4: losing"]) {
    await app.button(cell).tap();
    await expect(app.button("Play from here")).toHaveCount(0);
  }
  await app.button("2,1: winning").tap();
  await app.button("Play from here").tap();
  await app.shows({ position: "nim:2,1", moves: 0 });
});

test("Explain has only the tabs that apply", async ({ app, page }) => {
  await app.open("game=nim:3,4,5&opponent=human&show=table");
  await expect(tabs(page)).toHaveText(["Why", "Values", "Graph"]);
  await expect(app.radio("Why")).toBeChecked();
  await expect(page.locator(".groups")).toBeVisible();
  await app.stone(1, 3).click();
  await expect(tabs(page)).toHaveText(["Why", "Values", "Graph", "Table"]);
  await app.open("game=nim:3,4&rule=misere&show=analysis");
  await expect(tabs(page)).toHaveText(["Why", "Graph", "Table"]);
  await app.radio("Table").check();
  await expect(page.locator(".losing-list")).toBeVisible();
});

test("only Why works a sum out in binary", async ({ app, page }) => {
  await app.open("game=nim:3,4+ferguson:5,8&show=analysis");
  await expect(page.locator(".binary-table, .steps")).toHaveCount(2);
  await app.radio("Values").check();
  await expect(page.locator(".equation b")).toHaveText(["7", "3", "= 4"]);
  await expect(page.locator(".binary-table, .steps")).toHaveCount(0);
});

test("the stages name a trap's card by its mark, since the theme changes its colour", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const lang of ["en", "zh-Hant", "zh-Hans"]) {
    for (let stage = 17; stage <= 21; stage += 1) {
      await app.open(`stage=${stage}&lang=${lang}`);
      await expect(app.main).not.toContainText(/dark|深色/i);
    }
    await app.open(`stage=17&lang=${lang}`);
    await expect(page.locator("main p", { hasText: "▼" }).first()).toBeVisible();
    await expect(page.locator(".cell.loss")).toContainText("▼");
  }
});

test("a sorting stage, where nobody moves, does not say that it is your turn", async ({ app }) => {
  await app.open("stage=17");
  await expect(app.main).toContainText("If you start, can you win, or is it a trap?");
  await expect(app.main).not.toContainText(/your turn/i);
});
