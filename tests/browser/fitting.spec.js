// Boards and panels fit the available space.
import { hiddenBy, layoutFaults, settled } from "./layout.js";
import { expect, test } from "./page.js";
import { oneOf } from "./sampling.js";

const boxes = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const distinct = (values) => new Set(values.map(Math.round)).size;

test.describe("on a 390×720 phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  const GAMES = [
    "nim",
    "batnum",
    "ferguson",
    "flip",
    "division",
    "kayles",
    "dawson",
    "grundy",
    "octal",
    "wythoff",
    "nim+ferguson",
    "flip+division",
    "batnum+ferguson+flip",
    "kayles+grundy",
  ];
  const LARGEST = [
    "nim:31,31,31,31,31,31,31",
    "batnum:1-3:31",
    "ferguson:20,20",
    "kayles:10,10,10",
    "grundy:20,20",
    "wythoff:9,9",
  ];

  for (const lang of ["en", "zh-Hans"]) {
    test(`no usual deal needs scrolling, in ${lang}`, async ({ app, page }) => {
      await app.open();
      for (const link of [
        ...GAMES.flatMap((game, index) => oneOf([1, 2, 3], index).map((seed) => `game=${game}&seed=${seed}`)),
        ...LARGEST.map((game) => `game=${game}`),
      ]) {
        await app.follow(`${link}&lang=${lang}`);
        await expect(page.locator("html")).toHaveAttribute("lang", lang);
        await settled(page);
        expect(await hiddenBy(page, "html, .room"), link).toBe(0);
      }
    });
  }

  test("Explain shows five piles, their groups and the move together, in whole bands", async ({ app, page }) => {
    await app.open("game=nim:21,17,28,26,19&show=analysis");
    await settled(page);
    expect(await hiddenBy(page, "html, .room")).toBe(0);
    for (let step = 0; step < 3; step += 1) await app.button("Next").click();
    expect(await page.locator(".aside").evaluate((aside) => aside.scrollTop)).toBe(0);
    await expect(page.locator(".groups-steps")).toContainText(/Take \d+ from pile/);
    await expect(page.locator(".groups-steps")).toBeInViewport({ ratio: 0.99 });
    const tops = async (selector) => (await boxes(page.locator(selector))).map(({ top }) => top);
    expect(await tops(".band-end")).toEqual(await tops(".band-start"));
    await page.locator(".winning-moves").scrollIntoViewIfNeeded();
    await app.radio("Values").check();
    expect(await page.locator(".aside").evaluate((aside) => aside.scrollTop)).toBe(0);
  });

  test("a sum's cards are of one width, and what is out of view has a cue", async ({ app, page }) => {
    for (const [game, fit] of [
      ["nim:2+ferguson:8,5+flip:01/11", "fits"],
      [Array(4).fill("nim:3,9+ferguson:8,5").join("+"), "scrolls"],
    ]) {
      await app.open(`game=${game}`);
      await expect(app.table).toHaveAttribute("data-fit", fit);
      expect(distinct((await boxes(page.locator(".card"))).map(({ width }) => width))).toBe(1);
      await expect(app.table).toHaveCSS("background-image", fit === "fits" ? "none" : /radial-gradient/);
      await expect(page.locator(".card").first()).toHaveCSS("background-color", /^rgba/);
    }
  });
  test("neighbouring skittles stay side by side, on the screen and on paper", async ({ app, page }) => {
    await app.open("game=kayles:24");
    // A4 is 703 px wide within its margins. A row that is longer than the paper wraps.
    for (const [media, width] of Object.entries({ screen: 390, print: 703 })) {
      await page.setViewportSize({ width, height: 720 });
      await page.emulateMedia({ media });
      await settled(page);
      const skittles = await boxes(page.locator(".room .skittle"));
      expect([skittles.length, distinct(skittles.map(({ top }) => top))]).toEqual([24, 1]);
    }
    expect(await hiddenBy(page, ".room")).toBe(0);
  });
});

for (const [width, height, link] of [
  [740, 300, "seed=42"],
  [740, 340, "game=flip&seed=1"],
  [740, 340, "game=nim+flip&seed=1"],
  [360, 740, "game=nim:11,10,7&show=analysis"],
]) {
  test(`at ${width}×${height}, a hint for ${link} has all its lines`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(link);
    await app.button("Hint").click();
    await expect(page.locator(".bar .primary")).toBeVisible();
    await settled(page);
    expect(await page.evaluate(layoutFaults, 0)).toEqual([]);
  });
}

test("with a default font of 24 px on a 360 px screen, Settings is in view", async ({ app, page, context }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("seed=42");
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "24px");
  await expect(app.button("Settings")).toBeInViewport({ ratio: 1 });
});

test("after a move, picking Division leaves Confirm free to press", async ({ app, page }) => {
  await app.open("game=nim:5,6&opponent=human");
  await app.stone(1, 1).click();
  await app.allGames();
  await app.button(/^Division/).click();
  await page.locator('.tile[role="button"]').first().click();
  await page.locator(".chip").first().click();
  await app.button("Confirm").click();
  await app.shows({ moves: 1 });
});

test("a chosen light theme and the QR code refuse a browser's automatic dark mode", async ({ app, page }) => {
  await app.open("seed=42");
  await app.button("Settings").click();
  await app.radio("Light").check();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  await app.button("Close").click();
  await app.button("Share").click();
  await expect(page.locator(".qr")).toHaveCSS("color-scheme", "light only");
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test.describe(`on a ${width}×${height} projector`, () => {
    test.use({ viewport: { width, height } });

    test("the analysis and the class's table fill their panel, and nothing of them is cut", async ({ app, page }) => {
      for (const link of [
        "game=nim:3,4,5&show=grouping",
        "game=batnum:1-3:21&show=quiz",
        "game=wythoff:12,17&show=quiz",
      ]) {
        await app.open(`${link}&view=projector`);
        if (link.includes("quiz")) await app.button("Check").click();
        await settled(page);
        const [panel, content] = await boxes(page.locator(".aside, .aside > .fields"));
        expect(content.bottom / panel.bottom, link).toBeGreaterThan(0.75);
        expect(await hiddenBy(page, ".aside, .scrolls"), link).toBe(0);
        expect(await page.evaluate(layoutFaults, height / 40), link).toEqual([]);
      }
    });

    test("long team names are shown whole", async ({ app, page }) => {
      await app.open("game=nim:3,4,5&view=projector&show=verdict&opponent=human");
      await app.press("a");
      await page.getByLabel("Name of team 1").fill("The Magnificent Mathematicians");
      await page.getByLabel("Name of team 2").fill("W".repeat(30));
      await app.button("Play as two teams").click();
      await settled(page);
      expect(await page.evaluate(layoutFaults, height / 40)).toEqual([]);
    });
  });
}

test.describe("a huge board", () => {
  const eight = (game) => Array(8).fill(game).join("+");
  const rows = (count, size) => Array(count).fill(size).join();

  for (const [name, game, last] of [
    ["eight of Kayles", eight(`kayles:${rows(80, 100)}`), 80],
    ["8,000 rows", `kayles:${rows(8000, 1)}`, 8000],
    ["eight of Nim", eight(`nim:${rows(32, 100)}`), 32],
  ]) {
    test(`of ${name} draws what is in view, down to its last row`, async ({ app, page }) => {
      await app.open(`game=${game}&opponent=human`);
      await settled(page);
      await app.table.evaluate((room) => room.scrollTo(0, room.scrollHeight));
      const row = page.locator(".rows").last().locator(`[data-pile="${last}"]`);
      await expect(row).toBeInViewport();
      await expect(page.locator(".room .piece").nth(6000)).toHaveCount(0);
      await row.getByRole("button").first().click();
      await expect(page.locator(".room :is(.lifted, .gone)").first()).toBeInViewport();
    });
  }

  test("shows a typed move and the keyboard's cursor where nothing was drawn", async ({ app, page }) => {
    await app.open(`game=dawson:${rows(3000, 1)},2,${rows(3000, 1)},3&opponent=human`);
    await app.table.press("ArrowDown");
    await expect(page.locator('[data-pile="3001"] .cursor')).toBeInViewport();
    await app.press("ArrowDown");
    await expect(page.locator('[data-pile="6002"] .cursor')).toBeInViewport();
    await app.press(..."3001 1 2");
    await expect(page.locator('[data-pile="3001"] .lifted').first()).toBeInViewport();
  });

  test("is edited a page of rows at a time", async ({ app, page }) => {
    await app.open(`game=kayles:${rows(7000, 1)}`);
    await app.press("e");
    await expect(page.locator(".pages")).toContainText("1 to 33 of 7000");
    await app.button("Later").click();
    await app.button("Pile 34: one more").click();
    await app.button("Add a pile").click();
    await expect(page.getByRole("textbox", { name: "Pile 7001" })).toHaveValue("3");
    await app.button("Play this position").click();
    await app.shows({ position: `kayles:${rows(33, 1)},2,${rows(6966, 1)},3` });
  });
});

test("a worksheet's longest rows fit the width of A4", async ({ app, page }) => {
  await page.setViewportSize({ width: 703, height: 1032 });
  await app.open("view=worksheet&seed=1&game=kayles&level=4");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".problems li")).toHaveCount(6);
  expect(await hiddenBy(page, ".problems, .problems li")).toBe(0);
});
