import { PHONE, expect, test } from "./page.js";
import { sample } from "./sampling.js";

const GAMES = [
  "batnum:1,3,4:9,6",
  "ferguson:6,9",
  "flip:010/011/101",
  "division:12,5/7,30",
  "kayles:6,3",
  "dawson:7",
  "grundy:9",
  "octal:4.37:5",
  "wythoff:5,3",
  "nim:2+ferguson:4,3+flip:01/11+division:6",
  "chomp:3,3,2",
  "fibonacci:7",
  "staircase:1,0,2",
  "hackenbush:0-1,1-2,1-3,2-3,0-4",
  "turtles:0101",
  "mock:0111",
  "ruler:0111",
  "moore:2:2,1,3",
  "lasker:2,4",
  "graph:1-2,1-3,2-3,3-4:1,2",
  "chomp:2,1+hackenbush:0-1,1-2+turtles:11+moore:2:1,2+graph:1-2,2-3:1",
];

/** Makes some move, whatever the game: presses what is offered until the move count changes. */
async function anyMove(app, act) {
  const before = await app.state("moves");
  while ((await app.state("moves")) === before) {
    const offers = [".bar .primary", ".room .next:not(.arrows), .tray .next", '.room [role="button"]'].map((css) =>
      app.page.locator(css),
    );
    for (const offer of offers) {
      if (await offer.count()) {
        await offer.first()[act]();
        break;
      }
    }
  }
}

// A sampled run plays each game with one of the three kinds of input.
for (const game of sample(GAMES, 3, 0)) {
  test(`${game} is played to the end by clicking`, async ({ app }) => {
    await app.open(`game=${game}&rule=misere&pace=instant`);
    await app.playOut(() => anyMove(app, "click"));
    await app.shows({ winner: /you|computer/ });
  });
}

for (const game of sample(GAMES, 3, 1)) {
  test(`${game} is played to the end by Enter alone`, async ({ app }) => {
    await app.open(`game=${game}&opponent=human`);
    await app.tabTo(app.table);
    for (let presses = 0; presses < 200 && (await app.state("turn")) !== "none"; presses += 1) await app.press("Enter");
    await app.shows({ winner: /player/ });
  });
}

for (const game of sample(GAMES, 3, 2)) {
  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${game} is played to the end by tapping`, async ({ app }) => {
      await app.open(`game=${game}&opponent=clever&pace=instant&lang=zh-Hant`);
      await app.playOut(() => anyMove(app, "tap"));
      await app.shows({ winner: /you|computer/ });
    });
  });
}

test("BATNUM offers only legal takes, and says why a leftover stone ends the game", async ({ app, page }) => {
  await app.open("game=batnum:2-3:4");
  await expect(page.getByText("Take 2 or 3 at a time")).toBeVisible();
  await expect(page.locator(".stone.fixed")).toHaveCount(2);
  await page.locator(".stone").last().click();
  await app.stone(1, 3).click();
  await app.shows({ position: "batnum:2-3:1", winner: "you", moves: 1 });
  await expect(page.locator(".ending")).toContainText("The computer had no move left, and the last move wins.");
});

test("Ferguson: a box, then a split, also by number in a large box", async ({ app, page }) => {
  await app.open("game=ferguson:5,1000&opponent=human");
  await app.button("Empty box 1").click();
  await page.getByLabel("How many to move into box 1").fill("7");
  await app.press("Enter");
  await app.shows({ position: "ferguson:7,993" });
  await app.button("Empty box 2").click();
  await app.button("Empty box 2 and share out as 3 and 4").click();
  await app.shows({ position: "ferguson:3,4" });
});

test("Flip: a face-up piece, then one of its highlighted partners", async ({ app, page }) => {
  await app.open("game=flip:0100/0011/1000&opponent=human");
  await app.button("Face up, row 2, column 4").click();
  await expect(page.locator(".next")).toHaveCount(4);
  await app.button(/^Face down, row 1, column 4/).click();
  await app.shows({ position: "flip:0101/0010/1000" });
});

test("Division: divisors for several numbers of a row, then Confirm", async ({ app }) => {
  await app.open("game=division:12,5/7,30&opponent=human");
  for (const name of ["30", "30 to 6", "12", "12 to 4", "5", "5 to 1", "Confirm"]) await app.button(name).click();
  await app.shows({ position: "division:4,1/7,30", moves: 1 });
  await expect(app.status).toContainText("changed 12 to 4, 5 to 1 in row 1");
});

test("Kayles leaves a gap, Grundy's game splits, and a long row is played by numbers", async ({ app, page }) => {
  await app.open("game=kayles:7&opponent=human");
  await app.button("Skittle 4 of row 1").click();
  await app.button("Knock down no. 3–4 in row 1").click();
  await app.shows({ position: "kayles:2,3" });
  await expect(page.locator(".row .piece")).toHaveClass([
    /skittle/,
    /skittle/,
    /gone/,
    /gone/,
    /skittle/,
    /skittle/,
    /skittle/,
  ]);
  await app.open("game=grundy:6&opponent=human");
  await expect(app.button(/into 3 and 3/)).toHaveCount(0);
  await app.button("Split the 6 in row 1 into 2 and 4").click();
  await app.shows({ position: "grundy:2,4" });
  await app.open("game=kayles:1000&opponent=human");
  await page.getByLabel("How many to take").fill("2");
  await page.getByLabel("How many to leave on the left").fill("8");
  await app.press("Enter");
  await app.shows({ position: "kayles:8,990" });
});

test("Wythoff is played on the piles or with the queen", async ({ app }) => {
  await app.open("game=wythoff:8,5&opponent=human");
  await app.stone(3, 2).click();
  await app.shows({ position: "wythoff:6,3" });
  await app.button(/^Queen to 4, 1/).click();
  await app.shows({ position: "wythoff:4,1" });
});

test("the picker deals each game and each preset", async ({ app }) => {
  await app.open();
  for (const [name, position] of [
    [/^BATNUM Take/, /^batnum:[^+]+$/],
    [/^Ferguson Empty/, /^ferguson:[^+]+$/],
    [/^Flip Turn/, /^flip:[^+]+$/],
    [/^Division In/, /^division:[^+]+$/],
    [/^Nim \+ Ferguson/, /^nim:.+\+ferguson:/],
  ]) {
    await app.allGames();
    await app.button(name).click();
    await app.shows({ position });
  }
});

test("the editor adds and removes pieces and components", async ({ app, page }) => {
  await app.open("game=nim:3,4+flip:01/10+ferguson:2,2");
  await app.button(/choose another game/).click();
  await app.button(/^Edit the position/).click();
  const dialog = page.getByRole("dialog");
  for (const name of [
    "Remove Ferguson",
    "Pile 1: one more",
    "Remove Pile 2",
    "Add a pile",
    "Add a column",
    "Face up, row 2, column 3",
    "Division",
  ]) {
    await dialog.getByRole("button", { name, exact: true }).click();
  }
  await expect(page.getByLabel("Notation")).toHaveValue(/^nim:4,3\+flip:010\/101\+division:/);
  await app.button("Play this position").click();
  await app.shows({ position: /^nim:4,3\+flip:010\/101\+division:/ });
});

test("the editor reads a pasted grid, and keeps a ragged one with a message", async ({ app, page }) => {
  await app.open("game=division");
  await app.button(/choose another game/).click();
  await app.button(/^Edit the position/).click();
  const notation = page.getByLabel("Notation");
  await notation.fill("12\t5\n7");
  await expect(notation).toHaveAccessibleDescription(/Row 2: There should be 2 numbers, not 1/);
  await expect(notation).toHaveValue("12\t5\n7");
  await expect(app.button("Play this position")).toBeDisabled();
  await notation.fill("\ufeff１２\t5\r\n\r\n7\t30\r\n");
  await app.button("Play this position").click();
  await app.shows({ position: "division:12,5/7,30" });
});

test("beyond the budget the computer owns up to guessing, and turns exact again", async ({ app }) => {
  // Each early reply uses up the whole budget.
  test.slow();
  await app.open("game=flip:11111/11111/11111/11111/11111+dawson:2&rule=misere&first=computer&pace=instant");
  await expect(app.status).toContainText("the computer is guessing");
  await expect(app.opponent).toHaveText("Best guess");
  await app.playOut(() => anyMove(app, "click"));
  await expect(app.opponent).toHaveText("Perfect");
});

test("long thinking shows its progress, leaves the page alive, and is cancelled by Undo", async ({ app, page }) => {
  await app.open("game=nim:1+batnum:1-999,1001:1000000&opponent=perfect&pace=instant");
  await app.stone(1, 1).click();
  await expect(page.getByRole("progressbar", { name: "Working it out" })).toBeVisible();
  await app.button("Undo").click();
  await app.shows({ moves: 0, turn: "human" });
  await expect(page.getByRole("progressbar", { name: "Working it out" })).toHaveCount(0, { timeout: 60_000 });
  await app.shows({ moves: 0 });
});

test("on a phone, the row numbers of a wide grid stay in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("game=division&piles=4&stones=50&seed=1");
  await page.locator(".tile").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".tile").first()).not.toBeInViewport();
  await expect(page.locator(".grid .head").last()).toBeInViewport({ ratio: 1 });
});

test("a pile of the same size is drawn afresh under another rule", async ({ app, page }) => {
  await app.open("game=batnum:1-2:9");
  await expect(page.locator("[data-take]")).toHaveCount(2);
  await app.follow("game=batnum:1-4:9");
  await expect(page.locator("[data-take]")).toHaveCount(4);
});
