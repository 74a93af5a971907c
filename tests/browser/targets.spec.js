// Presses reach what they are aimed at, and their results appear where the user is looking.
import { expect, PHONE, test } from "./page.js";

const SMALL_PHONE = { width: 320, height: 568 };

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the middle of each edge belongs to that edge", async ({ app, page }) => {
  for (const seed of [1, 2, 3, 5, 6, 7, 8, 4]) {
    await app.open(`game=hackenbush&seed=${seed}&opponent=human`);
    const missed = () =>
      app.table.locator("[role=button] .stem").evaluateAll((stems) =>
        stems.flatMap((stem) => {
          const { x, y } = stem.getPointAtLength(stem.getTotalLength() / 2).matrixTransform(stem.getScreenCTM());
          return document.elementFromPoint(x, y).parentNode === stem.parentNode ? [] : [stem.parentNode.ariaLabel];
        }),
      );
    await expect.poll(missed, `seed ${seed}`).toEqual([]);
  }
  const { x, y } = await centreOf(app.button("Cut 3–6").locator(".stem"));
  await page.mouse.click(x, y);
  await expect(app.status).toContainText("cut 3–6");
});

test("a press just outside a graph's node reaches it", async ({ app, page }) => {
  await app.open("game=graph:1-2,1-3,3-4:1&opponent=human");
  const { x, y, width, height } = await app
    .button(/^Node 1/)
    .locator(".pad")
    .boundingBox();
  await page.mouse.click(x + 1.2 * width, y + height / 2);
  await expect(app.button(/^Move from/)).toHaveCount(2);
});

test("in the bush editor, a tap near a point chooses it, and a tap on an edge cuts it", async ({ app, page }) => {
  await app.open("game=hackenbush:0-1,1-2,1-3");
  await app.press("e");
  const dialog = page.getByRole("dialog");
  const point = dialog.getByRole("button", { name: /Point 1/ });
  for (const below of [11, 20, -20]) {
    await dialog.getByRole("button", { name: /Point 2/ }).tap();
    const { x, y } = await centreOf(point);
    await page.touchscreen.tap(x, y + below);
    await expect(point).toHaveClass(/chosen/);
  }
  await expect(page.locator("#notation")).toHaveValue("hackenbush:0-1,1-2,1-3");
  const { x, y } = await centreOf(dialog.getByRole("button", { name: "Cut 1–3" }).locator(".stem"));
  await page.touchscreen.tap(x, y);
  await expect(page.locator("#notation")).toHaveValue("hackenbush:0-1,1-2");
});

test("the editor shows a paste's error, an added game, and why a game cannot be added", async ({ app, page }) => {
  await app.open("game=nim:3,4,5,6,7,8,9");
  await app.press("e");
  await page.locator("#notation").fill("division:1\t2\t3\n4\t5");
  await expect(page.locator("#notation-notes .error")).not.toBeEmpty();
  await expect(page.locator("#notation-notes .error")).toBeInViewport({ ratio: 0.9 });
  await app.button("Go back to the drawing").click();
  const add = page.getByRole("dialog").getByRole("button", { name: "Chomp", exact: true });
  for (let games = 2; games <= 8; games += 1) {
    await add.click();
    await expect(page.locator(".edited-game .card-title").nth(games - 1)).toBeInViewport({ ratio: 0.9 });
  }
  await add.click();
  await expect(page.locator(".edited-game > .error:not(:empty)")).toBeInViewport({ ratio: 0.9 });
});

test("My games shows what became of a file", async ({ app, page, another }) => {
  for (let pile = 3; pile < 9; pile += 1) {
    await app.open(`game=nim:${pile},9&opponent=human`);
    await app.press("1", "Space", "1", "Enter");
    await app.shows({ moves: 1 });
  }
  await app.button("My games").click();
  const { bytes } = await app.download(/^Save .*file/);
  for (const viewport of [page.viewportSize(), SMALL_PHONE]) {
    const other = await another.device({ ...PHONE, viewport });
    await other.open();
    await other.button("My games").click();
    for (const [buffer, message] of [
      [bytes, "6"],
      [Buffer.from("Shopping"), "not a file that Nimsum saved"],
    ]) {
      await other.page.getByLabel("Load a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
      const status = other.page.locator(".backup [role=status]");
      await expect(status).toContainText(message);
      await expect(other.page.locator(".games li")).toHaveCount(6);
      await expect(status).toBeInViewport({ ratio: 0.9 });
    }
  }
});

test("a staircase of 12 steps fits a small phone, and a fuller one scrolls only downwards", async ({ app, page }) => {
  const overflow = () =>
    app.table.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  for (const viewport of [page.viewportSize(), { width: 375, height: 553 }, SMALL_PHONE]) {
    await page.setViewportSize(viewport);
    await app.open("game=staircase&piles=12&seed=1");
    await expect.poll(overflow).toEqual([0, 0]);
    await app.open("game=staircase&piles=12&stones=20&seed=1");
    await expect.poll(async () => (await overflow())[0]).toBe(0);
  }
});

test("each button under the board has one line in Chinese", async ({ app, page }) => {
  const lines = (button) => {
    const text = document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode();
    const range = new Range();
    range.selectNodeContents(text);
    return range.getClientRects().length;
  };
  for (const viewport of [page.viewportSize(), SMALL_PHONE]) {
    await page.setViewportSize(viewport);
    for (const lang of ["zh-Hans", "zh-Hant"]) {
      await app.open(`game=nim:3,4,5&lang=${lang}`);
      for (const button of await page.locator(".controls .button").all()) expect(await button.evaluate(lines)).toBe(1);
    }
  }
});
