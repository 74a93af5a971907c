// Entering and navigating the path. stages.spec.js checks the stages' answers.
import { hiddenBy, settled } from "./layout.js";
import { FIRST_FILE, expect, test, winningTake } from "./page.js";

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("the invitation is there before the wasm, and two more taps win the first stage", async ({ app, page }) => {
    const download = new Promise((hold) => page.route(FIRST_FILE, hold));
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await page.getByRole("link", { name: "Start here" }).tap();
    await (await download).continue();
    await app.shows({ stage: 1, position: "batnum:1-3:3", rule: "normal", turn: "human" });
    // Clicks only where the hand points.
    for (const pointedAt of [".piece.winning", ".bar .primary"]) {
      expect(
        await page.locator(pointedAt).evaluate((element) => getComputedStyle(element, "::after").backgroundImage),
      ).toContain("hand.svg");
      await page.locator(pointedAt).tap();
    }
    await app.shows({ cleared: "true" });
    await expect(page.locator(".reward")).toHaveAccessibleName("done, with 3 stars");
  });
});

test("a first visit has the invitation, and neither a link nor a return has it", async ({ app, page }) => {
  const invitation = page.getByText("Start here").filter({ visible: true });
  await page.route(FIRST_FILE, () => {}, { times: 1 });
  await page.goto("./#seed=42", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading the game")).toBeVisible();
  await expect(invitation).toHaveCount(0);
  await app.open("seed=42");
  await expect(invitation).toHaveCount(0);

  await app.open();
  await page.reload();
  await app.button("Start here").click();
  await app.shows({ stage: 1 });
  await page.goBack();
  await expect(invitation).toHaveCount(1);
  await app.stone(1, 1).click();
  await app.open();
  await expect(invitation).toHaveCount(0);
});

test("the map shows the stars and the place, with a lesson's old progress, and locks nothing", async ({
  app,
  page,
}) => {
  await app.store({ nimsum: "v=1&lesson-mirror=2" });
  await app.open("stage=3&pace=instant");
  await app.shows({ stage: 3, position: "batnum:1-3:6" });
  await app.stone(1, 2).click();
  await app.shows({ position: /:[1-3]$/ });
  await app.button(/^Hint/).click();
  await page.locator(".piece.winning").click();
  await expect(app.status).toContainText("For stars, do it without a hint.");
  await app.button("Map").click();
  await expect(page.getByText("3 of 112 stages done")).toBeVisible();
  await expect(app.button("Stage 3, done, with 0 stars")).toBeVisible();
  await expect(page.locator('[aria-current="step"]')).toHaveAccessibleName("Stage 27");
  await app.button("Stage 77, Against Perfect").click();
  await app.shows({ stage: 77, position: /^division/ });
  await app.open();
  await app.button("Stage 27").click();
  await app.shows({ stage: 27 });
});

test("a match outlasts a reload, is lost in earnest, and is then taken back to the slip", async ({ app, page }) => {
  await app.open("stage=31&pace=instant");
  const dealt = await app.state("position");
  const [pile] = winningTake(dealt);
  await app.stone(3 - pile, 1).click();
  await expect(app.status).toContainText("Your turn.");
  const begun = await app.state("position");
  await page.reload();
  await app.shows({ position: begun });
  await page.locator(".stone[data-take]").first().click();
  await expect(app.status).toContainText(/Oops! From \d,\d, the computer can win. The computer won./);
  await app.button("Try again").click();
  await app.shows({ position: dealt, turn: "human" });
});

test("a refutation leaves time to read, each time", async ({ app, page }) => {
  await page.clock.install();
  await app.open("stage=34");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let tries = 0; tries < 2; tries += 1) {
    await app.button("I can win").click();
    await expect(app.button("Try again")).toBeVisible();
    await page.clock.runFor(2400);
    await expect(page.locator(".lifted")).toHaveCount(0);
    await page.clock.runFor(200);
    await expect(page.locator(".lifted").first()).toBeVisible();
    await app.button("Try again").click();
  }
});

test("a single pile is not named", async ({ app }) => {
  await app.open("game=nim:3");
  await expect(app.stone(1, 2)).toHaveAccessibleName("Take 2, leaving 1");
});

test("the path is walked by keyboard alone", async ({ app, page }) => {
  await app.open("pace=instant");
  await app.tabTo(app.button("Start here"));
  await app.press("Enter");
  await expect(page.locator("#idea")).toBeFocused();
  await app.press("Enter", "End", "Enter");
  await expect(app.button("Try again")).toBeFocused();
  await app.press("Enter", "Home", "Enter");
  await app.shows({ cleared: "true" });
  await app.press("Enter");
  await app.shows({ stage: 2 });
  await app.follow("stage=10&pace=instant");
  for (const answer of ["I can win", "It’s a trap"]) {
    await app.tabTo(app.button(answer));
    await app.press("Enter");
    await expect(app.button("Next")).toBeFocused();
    await app.press("Enter");
  }
  await expect(page.locator(".sorted p")).toHaveText(["Wins:3", "Traps:4"]);
});

test("a stage goes on the projector, where a clicker steps along the path", async ({ app, page }) => {
  await app.open("stage=36");
  await app.button("Projector").click();
  await expect(page).toHaveURL(/view=projector&stage=36/);
  await app.stone(3, 2).click();
  await app.press("PageDown");
  await app.shows({ stage: 36, position: "nim:2,3,5" });
  await app.press("PageDown");
  await app.shows({ stage: 37 });
  await app.isAccessible();
  await app.press("PageUp", "p");
  await expect(page).toHaveURL(/view=learn&stage=36/);
});

test("every round fits a 1024×768 projector", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open("stage=1&view=projector");
  for (let stage = 0; stage < 112; await app.press("PageDown")) {
    await settled(page);
    stage = Number(await app.state("stage"));
    expect(await hiddenBy(page, "html, .room, .aside, .scrolls"), `stage ${stage}`).toBeLessThanOrEqual(0);
  }
  await expect(page).toHaveURL(/view=projector&stage=112/);
});

test("the help follows the board, and shows no pairs before the guess", async ({ app, page }) => {
  const picture = page.locator(".groups");
  await app.open("stage=34");
  await expect(picture).toHaveAccessibleName("1 = 1, 2 = 2, 3 = 2 + 1.");
  await app.button("It’s a trap").click();
  await expect(picture).toHaveAccessibleName(/Every group has a twin/);
  await app.open("stage=41");
  await expect(picture).toHaveAccessibleName(/without a twin: 4, 2/);
  await app.stone(3, 4).hover();
  await expect(picture).toHaveAccessibleName(/3 = 2 \+ 1\. Groups without a twin: 2\./);
  await app.stone(3, 6).click();
  await expect(picture).toHaveAccessibleName(/^11 = 8 \+ 2 \+ 1, 10 = 8 \+ 2, 1 = 1\. Every group has a twin/);
  await app.open("stage=18");
  await app.stone(1, 3).click();
  await expect(page.locator(".cell.here")).toHaveAccessibleName("2: It’s a trap");
  await app.open("stage=64");
  await app.stone(1, 2).first().click();
  await expect(page.locator(".binary-table tr:last-child .detail")).toHaveText("0");
  await app.open("stage=62");
  await expect(page.locator(".binary-table tr:last-child")).toBeHidden();
  await app.open("stage=70");
  await expect(page.locator("#idea")).toContainText("counting repeats");
});

for (const [place, link, key] of [
  ["Explain", "show=analysis"],
  ["the projector", "view=projector&show=grouping", "r"],
]) {
  test(`in ${place}, groups line up, pair off and show the move before they turn into digits`, async ({
    app,
    page,
  }) => {
    await app.open(`game=nim:11,10,7&pace=instant&${link}`);
    const next = () => (key ? app.press(key) : app.button("Next").click());
    const lefts = () =>
      page.locator('.filled[data-size="2"]').evaluateAll((all) => new Set(all.map((each) => each.offsetLeft)).size);
    const count = (selector, pseudo) =>
      page
        .locator(selector)
        .evaluateAll(
          (all, pseudo) => all.filter((each) => getComputedStyle(each, pseudo).opacity === "1").length,
          pseudo,
        );
    const seen = async () => ({
      lefts: await lefts(),
      pairs: await count(".first", "::before"),
      lone: await count(".paired .lone"),
      digits: await count(".filled", "::after"),
    });
    expect(await seen()).toEqual({ lefts: 2, pairs: 0, lone: 0, digits: 0 });
    await next();
    expect(await seen()).toEqual({ lefts: 1, pairs: 0, lone: 0, digits: 0 });
    await next();
    expect(await seen()).toEqual({ lefts: 1, pairs: 3, lone: 2, digits: 0 });
    if (key) await expect(page.locator(".piece.winning")).toHaveCount(0);
    await next();
    expect(await seen()).toEqual({ lefts: 1, pairs: 3, lone: 0, digits: 0 });
    await expect(page.getByText("Take 6 from pile 3. Then every group has a twin.")).toBeVisible();
    await next();
    expect(await seen()).toEqual({ lefts: 1, pairs: 3, lone: 2, digits: 8 });
  });
}

test("on a phone on its side, the board, the picture and the buttons are in view together", async ({ app, page }) => {
  await page.setViewportSize({ width: 667, height: 325 });
  await app.open("stage=38");
  await settled(page);
  expect(await hiddenBy(page, "html, .room, .aside")).toBeLessThanOrEqual(0);
});
