// The boards and explanations of the games in the side chapters. games.spec.js plays each to the end.
import { expect, test } from "./page.js";

/** A position, the buttons that make one move there, the position that it leaves, and how it is reported. */
const MOVES = [
  ["chomp:5,5,3", ["Bite at row 2, column 3"], "chomp:5,2,2", "bit at row 2, column 3"],
  ["fibonacci:20", [/^Take 3\b/], "fibonacci:17,6", "took 3"],
  ["staircase:2,0,3", [/^Move 2 down from step 3/], "staircase:2,2,1", "moved 2 down from step 3"],
  ["turtles:0101", [/^Coin 4/, /^Coin 1/], "turtles:1100", "turned over no. 1, 4"],
  ["mock:0101", [/^Coin 4/, "Confirm"], "mock:0100", "turned over no. 4"],
  ["mock:0101", [/^Coin 4/, /^Coin 2/, "Confirm"], "mock:0000", "turned over no. 2, 4"],
  ["mock:0101", [/^Coin 4/, /^Coin 1/, /^Coin 3/], "mock:1110", "turned over no. 1, 3, 4"],
  ["ruler:0101", [/^Coin 4/, /^Coin 2/], "ruler:0010", "turned over no. 2–4"],
  ["moore:2:4,8,9", [/^Take 3 from pile 2/, "Confirm"], "moore:2:4,5,9", "took 3 from pile 2"],
  [
    "moore:2:4,8,9",
    [/^Take 5 from pile 3/, /^Take 4 from pile 2/],
    "moore:2:4,4,4",
    "took 4 from pile 2, 5 from pile 3",
  ],
  ["lasker:2,5", ["Stone 3 of pile 2", "Take 3 from pile 2"], "lasker:2,2", "took 3 from pile 2"],
  ["lasker:2,5", ["Stone 3 of pile 2", "Split pile 2 into 2 and 3"], "lasker:2,2,3", "split pile 2 into 2 and 3"],
  ["hackenbush:0-1,1-2,1-3,0-4", ["Cut 0–1"], "hackenbush:0-4", "cut 0–1"],
  ["hackenbush:0-1,1-2,0-2", ["Cut 0–1"], "hackenbush:1-2,0-2", "cut 0–1"],
  [
    "graph:1-2,1-3,3-4:1,3",
    ["Node 1, 1 token, arrows to 2, 3", "Move from 1 to 3"],
    "graph:1-2,1-3,3-4:3,3",
    "moved from 1 to 3",
  ],
];

test("each board makes the very move that is clicked, and reports it", async ({ app }) => {
  for (const [game, presses, position, report] of MOVES) {
    await app.open(`game=${game}&opponent=human`);
    for (const name of presses) await app.button(name).click();
    await app.shows({ position, moves: 1 });
    await expect(app.status).toContainText(`Player 1 ${report}.`);
  }
});

test("a board offers only what its rule allows, and shows what a cut would bring down", async ({ app, page }) => {
  await app.open("game=fibonacci:17,6");
  await expect(page.getByText("Take up to 6: twice the last take.")).toBeVisible();
  await expect(page.locator("[data-take]")).toHaveCount(6);
  await app.open("game=chomp:2,2");
  await expect(app.table.getByRole("button")).toHaveCount(3);
  await app.open("game=graph:1-2,1-3,3-4:1,4");
  await app.table.getByRole("button").click();
  await expect(app.button(/^Move from/)).toHaveCount(2);
  await app.open("game=hackenbush:0-1,1-2,1-3,0-4");
  await app.button("Cut 0–1").hover();
  await expect(page.locator(".lifted")).toHaveCount(3);
});

test("large piles of Moore's, Lasker's and plain Nim are played by number", async ({ app, page }) => {
  const enter = async (label, number) => {
    await page.getByLabel(label).fill(number);
    await app.press("Enter");
  };
  await app.open("game=moore:2:500,600,700&opponent=human");
  await enter("How many to take from pile 1", "100");
  await app.shows({ moves: 0 });
  await enter("How many to take from pile 3", "250");
  await app.shows({ position: "moore:2:400,600,450", moves: 1 });
  await enter("How many to take from pile 2", "1");
  await app.button("Confirm").click();
  await app.shows({ position: "moore:2:400,599,450", moves: 2 });
  await app.open("game=lasker:1000&opponent=human");
  await enter("How many stay in pile 1", "300");
  await enter("How many to take from pile 2", "50");
  await app.shows({ position: "lasker:300,650", moves: 2 });
  await app.open("game=nim:1000000000,5&pace=instant");
  await enter("How many to take from pile 1", "1");
  await app.shows({ position: "nim:5,5", moves: 2 });
});

test("each game explains its own trick with the figures on the board", async ({ app, page }) => {
  for (const [game, grundy, selector, texts, moves] of [
    ["chomp:4,1,1", 1, ".note", ["its arms are 3 and 2"], ["Bite at row 1, column 4"]],
    ["fibonacci:20", 7, ".equation b", ["13", "5", "2", "= 20"], [/^Take 2, leaving 18/]],
    [
      "staircase:2,3,5",
      7,
      ".plain-table tr",
      [/Step 1\s*2 ●/, /Step 3\s*5 ●/],
      [/^Move 3 down from step 3/, /^Move 3 down from step 2/],
    ],
    [
      "hackenbush:0-1,1-2,1-3,2-3",
      2,
      ".foldings p",
      ["lie on cycles", "Fuse each cycle", /1\s⊕\s1\s⊕\s1\s=\s1/],
      ["Cut 0–1"],
    ],
    ["turtles:0101", 6, ".equation b", ["2", "4", "= 6"], ["Turn over no. 2, 4"]],
    ["mock:0111", 1, ".equation b", ["2", "4", "7", "= 1"], ["Turn over no. 2, 3, 4"]],
    ["ruler:0111", 7, ".equation b", ["2", "1", "4", "= 7"], ["Turn over no. 2–4"]],
    [
      "moore:2:5,7,9",
      21,
      ".binary-table tr",
      [/8421$/, /0101$/, /0111$/, /1001$/, /1213$/, /^Left over1210$/],
      [/leaving 5,5,5$/],
    ],
    ["lasker:3", 4, ".plain-table tr", [/^30, 1, 234$/, /^40, 1, 2, 40, 53$/], [/^Take 3/]],
    [
      "graph:1-2,1-3,2-3,3-4:1,3",
      3,
      ".plain-table td",
      ["mex() = 0", "mex(0) = 1", "mex(1) = 0", "mex(0, 1) = 2"],
      ["Move from 1 to 3"],
    ],
  ]) {
    await app.open(`game=${game}&show=analysis`);
    await app.shows({ outcome: "win", grundy });
    await expect(page.locator(".aside").locator(selector), game).toContainText(texts);
    await expect(page.locator(".winning-moves li"), game).toHaveText(moves);
  }
});

test("all the winning moves can be listed, with mirror images merged", async ({ app, page }) => {
  const moves = page.locator(".winning-moves li");
  await app.open("game=kayles:30&show=analysis");
  await expect(moves).toHaveCount(5);
  await app.button("List them all").click();
  await expect(page.getByText("such as mirror images, are listed once")).toBeVisible();
  // Of the 15 that win, all but the middle pair have a mirror image.
  await expect(moves).toHaveText(
    ["3–4", "9–10", "15–16", 5, 6, 11, 13, 14].map((which) => `Knock down no. ${which} in row 1`),
  );
});

test("a table of two piles shows Grundy values too", async ({ app, page }) => {
  await app.open("game=wythoff:3,4&show=table");
  const cells = page.locator(".aside .cell");
  await expect(cells.first()).toHaveText("L");
  await page.getByRole("switch", { name: "Grundy values" }).check();
  await expect(cells.first()).toHaveText("0");
  expect((await cells.allTextContents()).slice(0, 21).join("")).toBe("0123456" + "1204537" + "2015348");
});

test("the picker has every game in one of three groups, and deals from the last", async ({ app, page }) => {
  await app.open("seed=42");
  await app.allGames();
  for (const [name, count, some] of [
    ["Start with these", 6, ["Nim", "Chomp", "Hackenbush"]],
    ["A step further", 9, ["Fibonacci Nim"]],
    ["For the keen", 5, ["Moore’s Nim", "Graph"]],
  ]) {
    const games = page.getByRole("heading", { name }).locator("+ .cards .pick");
    await expect(games).toHaveCount(count);
    await expect(games).toContainText(some);
  }
  await app.button(/^Graph Move/).click();
  await app.shows({ position: /^graph:[^+]+$/ });
});

test("an earlier choice is taken back by pressing it again, and the newest confirms", async ({ app }) => {
  await app.open("game=mock:0011101&opponent=human");
  for (const coin of [7, 4, 7, 5, 1]) await app.button(new RegExp(`Coin ${coin},`)).click();
  await app.shows({ moves: 0 });
  await app.button(/Coin 1,/).click();
  await app.shows({ position: "mock:1011001" });
  await app.open("game=moore:3:4,8,9&opponent=human");
  for (const [pile, take] of [
    [1, 2],
    [2, 3],
    [1, 2],
    [3, 1],
    [3, 1],
  ])
    await app.stone(pile, take).click();
  await app.shows({ position: "moore:3:4,5,8", moves: 1 });
});

test("the keyboard's cursor stays on a choice that more can be added to", async ({ app }) => {
  await app.open("game=moore:2:4,8,9&opponent=human");
  await app.tabTo(app.table);
  await app.press("End", "Enter", "ArrowDown", "Enter");
  await app.shows({ position: "moore:2:3,7,9" });
  await app.open("game=turtles:00111&opponent=human");
  await app.tabTo(app.table);
  await app.press("End", "Enter", "ArrowLeft", "Enter");
  await app.shows({ position: "turtles:00100" });
});

test("the editor steps back from a cut that felled the drawing", async ({ app, page }) => {
  await app.open("game=hackenbush:0-1,1-2");
  await app.press("e");
  await page.getByRole("dialog").getByRole("button", { name: "Cut 0–1" }).click();
  await expect(page.locator("#notation")).toHaveValue("hackenbush:0");
  await app.button("Step back").click();
  await expect(page.locator("#notation")).toHaveValue("hackenbush:0-1,1-2");
});

test("the words fit the position in Fibonacci Nim, and the rule in Chomp", async ({ app, page }) => {
  await app.open("game=fibonacci:29,28&opponent=human&moves=21");
  await expect(page.getByText("Take up to 8: the whole pile.")).toBeVisible();
  await app.open("game=chomp:2&rule=normal&opponent=human&moves=1-2");
  await expect(app.main).toContainText("Only the poison is left.");
  await app.open("game=chomp:2&rule=misere&opponent=human&moves=1-2");
  await expect(app.main).toContainText("The last safe square has been eaten.");
});

test("Settings does not offer a graph of one node, but a link to one still opens", async ({ app, page }) => {
  await app.open("game=graph&stones=1&piles=1&seed=1");
  await app.shows({ position: "graph:1-2:1" });
  await app.button("Settings").click();
  await page.getByText("Exact sizes, ranges and seed").click();
  await page.locator("#stones").fill("1");
  await expect(page.locator("#stones")).toHaveAccessibleDescription(/from 2 to 100/);
});
