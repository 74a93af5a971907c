import { PHONE, expect, test, winningTake } from "./page.js";

test("the page opens on 3, 5, 7 in large stones, with its rule and its opponent named", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.shows({ position: "nim:3,5,7", rule: "normal", moves: 0, turn: "human" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Whoever takes the last stone wins");
  await expect(app.opponent).toHaveText("Perfect");
  await expect(page).toHaveURL(/#game=nim:3,5,7&seed=\w{5}$/);
  expect((await app.stone(3, 1).boundingBox()).width).toBeGreaterThanOrEqual(36);
});

test("a whole game by mouse, with a preview, the computer's pick and each move announced", async ({ app, page }) => {
  // The computer's pause and its selection end on timers, so the clock is paused to check each.
  await page.clock.install();
  await app.open("game=nim:3,4,5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.stone(1, 2).hover();
  await expect(page.locator(".lifted")).toHaveCount(2);
  await app.stone(1, 2).click();
  await expect(app.status).toContainText("You took 2 from pile 1.");
  await page.clock.runFor(600);
  await expect(page.locator('[data-pile="3"] .lifted')).toHaveCount(1);
  await page.clock.resume();
  await expect(app.status).toContainText("The computer took 1 from pile 3. Your turn.");
  await app.playOut((position) => app.stone(...winningTake(position)).click());
  await app.shows({ winner: "you" });
  await expect(app.status).toContainText("You took the last stone, and the last stone wins.");
  await expect(page.getByRole("group", { name: "Score" })).toHaveText(/You1.*Perfect0/);
});

test("a whole game by keyboard alone, with one tab stop for the board", async ({ app, page }) => {
  await app.open("game=nim:3,4,5&pace=instant");
  await app.tabTo(app.table);
  await app.press("Tab");
  await expect(app.button("Undo")).toBeFocused();
  await app.press("Shift+Tab", "ArrowDown", "ArrowDown", "ArrowLeft");
  const cursor = page.locator(`#${await app.table.getAttribute("aria-activedescendant")}`);
  await expect(cursor).toHaveAccessibleName("Take 2 from pile 2, leaving 2");
  await app.press("Escape");
  await expect(page.locator(".lifted")).toHaveCount(0);
  await app.playOut(async (position) => {
    const [pile, take] = winningTake(position);
    await app.press("ArrowUp", "ArrowUp", "ArrowUp");
    while (!(await page.locator(`[data-pile="${pile}"] .cursor`).count())) await app.press("ArrowDown");
    await app.press(...Array(take - 1).fill("ArrowLeft"), "Enter");
  });
  await app.shows({ winner: "you" });
  await app.tabTo(app.button("New game"));
  await app.press("Enter");
  await app.shows({ moves: 0 });
  await expect(app.table).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap selects, and a second tap or the button confirms", async ({ app, page }) => {
    await app.open("game=nim:3,4,5&pace=instant");
    await app.stone(3, 4).tap();
    await app.stone(2, 3).tap();
    await expect(app.button("Take 3")).toBeVisible();
    await app.button("Cancel").tap();
    await expect(page.locator(".lifted")).toHaveCount(0);
    await app.shows({ moves: 0 });
    let byButton = false;
    await app.playOut(async (position) => {
      const [pile, take] = winningTake(position);
      await app.stone(pile, take).tap();
      byButton = !byButton;
      await (byButton ? app.button(`Take ${take}`) : app.stone(pile, take)).tap();
    });
    await app.shows({ winner: "you" });
  });

  test("a double tap on Undo undoes twice and does not zoom", async ({ app, page }) => {
    await app.open("game=nim:9,9&opponent=human&moves=1-1,2-1,1-1");
    const box = await app.button("Undo").boundingBox();
    await page.touchscreen.tap(box.x + 20, box.y + 20);
    await page.touchscreen.tap(box.x + 20, box.y + 20);
    await app.shows({ moves: 1 });
    await expect(app.button("Undo")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("stones are 24 px or more unless that would mean scrolling, and the rule stays in view", async ({
    app,
    page,
  }) => {
    await app.open("game=nim:21,11,28,26");
    expect((await app.stone(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await app.open("game=nim:31,31,31,31,31,31,31");
    expect((await app.stone(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(16);
    await expect(app.stone(7, 1)).toBeInViewport();
    await app.stone(7, 1).tap();
    await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
    await expect(app.button("Take 1")).toBeInViewport();
  });
});

test("taking the last stone loses in misère play, and the ending offers what comes next", async ({ app, page }) => {
  await app.open("game=nim:3&rule=misere&pace=instant");
  await app.stone(1, 3).click();
  await app.shows({ winner: "computer", turn: "none" });
  await expect(page.locator(".ending")).toContainText("You took the last stone, and the last stone loses.");
  await app.button("Same game again").click();
  await app.shows({ position: "nim:3", moves: 0 });
  await app.stone(1, 3).click();
  await app.more("Swap sides");
  await app.shows({ position: "nim:1", turn: "human" });
  await expect(page.getByRole("group", { name: "Score" })).toHaveText(/You0.*Perfect2/);
});

test("the computer may start until the first move, and plays the misère endgame", async ({ app }) => {
  await app.open("game=nim:1,1,1,6&rule=misere");
  await app.button("Let the computer start").click();
  await app.shows({ position: "nim:1,1,1,0", turn: "human" });
  await expect(app.button("Let the computer start")).toHaveCount(0);
});

test("an undo cancels the reply that was on its way", async ({ app, page }) => {
  await page.clock.install();
  await app.open("game=nim:3,4,5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.stone(1, 1).click();
  await page.clock.runFor(40);
  await app.button("Undo").click();
  await page.clock.runFor(10_000);
  await app.shows({ position: "nim:3,4,5", moves: 0, turn: "human" });
});

test("undo, redo and the move list step over the computer's replies", async ({ app, page }) => {
  await app.open("game=nim:5,9&pace=instant&moves=1-1,2-5,1-1,2-1");
  await app.button("Undo").click();
  await app.shows({ position: "nim:4,4", moves: 2 });
  await app.button("Undo").click();
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Redo").click();
  await app.shows({ moves: 2 });
  await app.more("Moves");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await app.button(/The computer took 1 from pile 2/).click();
  await app.shows({ position: "nim:3,3" });
});

test("a hint shows a winning move, and is honest when there is none", async ({ app, page }) => {
  await app.open("game=nim:11,10,7");
  await app.button("Hint").click();
  await expect(app.status).toContainText("Take 6 from pile 3");
  await expect(page.locator(".lifted")).toHaveCount(6);
  await app.open("game=nim:4,4");
  await app.button("Hint").click();
  await expect(app.status).toContainText("only if the other player slips");
});

test("two people take turns, and a replayed ending is scored once", async ({ app, page }) => {
  await app.open("game=nim:2&opponent=human");
  await app.stone(1, 2).click();
  await app.shows({ winner: "player-1" });
  await app.button("Undo").click();
  await app.stone(1, 1).click();
  await expect(app.status).toContainText("Player 1 took 1. Player 2 to move.");
  await app.stone(1, 1).click();
  await app.shows({ winner: "player-2" });
  await page.reload();
  await expect(page.getByRole("group", { name: "Score" })).toHaveText("Player 10Player 21");
});

test("each opponent's strength is named beside the board", async ({ app }) => {
  for (const strength of ["Perfect", "Clever", "Random"]) {
    await app.open(`opponent=${strength}`);
    await expect(app.opponent).toHaveText(`${strength}`);
  }
});

test("a pile above 100 is played with a number field, which explains a bad number", async ({ app, page }) => {
  await app.open("game=nim:5,1000000&opponent=human");
  await app.tabTo(app.table);
  await app.press("ArrowDown", "ArrowDown");
  const field = page.getByLabel("How many to take from pile 2");
  await expect(field).toBeFocused();
  for (const [typed, message] of [
    ["many", "not a whole number"],
    ["0", "at least 1"],
    ["2000000", "1,000,000"],
  ]) {
    await field.fill(typed);
    await app.press("Enter");
    await expect(app.alert).toContainText(message);
    await expect(field).toHaveValue(typed);
  }
  await field.fill("９９９,９９０");
  await app.button("Take").click();
  await app.shows({ position: "nim:5,10" });
  await expect(app.stone(2, 10)).toBeVisible();
});
