// Text that could be misread, and drawing by clicks.
import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

const notation = (app) => app.page.locator("#notation");

/** Opens the editor on `game`, and types `text` over its notation. */
async function edit(app, game, text) {
  await app.open(`game=${game}&opponent=human`);
  await app.press("e");
  if (text) await notation(app).fill(text);
}

async function expectPlays(app, position) {
  await app.button("Play this position").click();
  await app.shows({ position });
}

const press = async (app, ...names) => {
  for (const name of names)
    await app.page
      .getByRole("dialog")
      .getByRole("button", { name, exact: typeof name === "string" })
      .click();
};

async function typeStones(app, text) {
  await app.open("seed=42");
  await app.button("Settings").click();
  await app.page.getByText("Exact sizes, ranges and seed").click();
  await app.page.getByLabel("Stones per pile").fill(text);
}

test("a first line that may give the size is noted, and that reading is offered", async ({ app, page }) => {
  for (const [game, text, position] of [
    ["division:6", "2 2\n2 3\n2 3", "division:2,3/2,3"],
    ["graph:1-2:1", "4 3\n1 2\n1 3\n3 4", "graph:1-2,1-3,3-4:1"],
  ]) {
    await edit(app, game, text);
    await expect(page.getByText("The first line may give the size")).toBeVisible();
    await press(app, "Read it that way");
    await expectPlays(app, position);
  }
});

test("contest input is offered, and a change of game is said", async ({ app, page }) => {
  for (const [game, text, remark, position] of [
    ["wythoff:1,2", "3 5\n6 9", "would make a game of Division", "division:3,5/6,9"],
    ["kayles:4", "110111", "a row of pins", "kayles:2,3"],
    ["graph:1-2:1", "3\n2 1 2\n1 2\n0\n1 0", "adjacency lists", "graph:0-1,0-2,1-2:0"],
    ["nim:3,4", "nim:3,47\n8\n9", "The pasted numbers alone", "nim:7,8,9"],
  ]) {
    await edit(app, game, text);
    await expect(page.getByText(remark)).toBeVisible();
    await press(app, "Read it that way");
    await expectPlays(app, position);
  }
  await edit(app, "nim:3,4", "10\t11\n11\t10");
  await expect(page.getByText("This changes the game")).toBeVisible();
  await expectPlays(app, "division:10,11/11,10");
});

test("a graph with too many arrows is refused at the limit that the docs state", async ({ app, page }) => {
  const nodes = [...Array(101).keys()];
  const arrows = nodes.flatMap((from) => nodes.slice(from + 1).map((to) => `${from} ${to}`));
  await edit(app, "graph:1-2:1");
  // Filling in would type it line by line.
  await notation(app).evaluate((field, text) => (field.value = text), arrows.join("\n"));
  await notation(app).dispatchEvent("input");
  await expect(page.locator("#notation-notes .error")).toContainText("4,950");
  expect(readFileSync("docs/games.md", "utf8")).toContain("4,950 arrows");
});

test("blank cells of Flip are face down", async ({ app }) => {
  await edit(app, "flip:1", "1\t\t1\n\t1\t1\n1\t1\t");
  await expectPlays(app, "flip:101/011/110");
});

test("a grid of numbers over Flip, or pasted into the filled field, is offered as Division", async ({ app, page }) => {
  for (const kept of ["", "flip:01/10"]) {
    await edit(app, "flip:01/10", `${kept}12\t5\n7\t30`);
    await expect(page.getByText("would make a game of Division")).toBeVisible();
    await press(app, "Read it that way");
    await expectPlays(app, "division:12,5/7,30");
  }
});

test("a title, a header row and sep=, are left out, and that is said", async ({ app, page }) => {
  for (const heading of ["Exercise 3", "A,B", "sep=,"]) {
    await edit(app, "division:6", `${heading}\n12,5\n7,30`);
    await expect(page.getByText("taken for a heading or labels, and left out")).toBeVisible();
    await expectPlays(app, "division:12,5/7,30");
  }
});

test("12.0, braces, 1e5 and 10^5 are read, and so is 3 to 9 in Settings", async ({ app }) => {
  for (const [game, text, position] of [
    ["division:6", "12.0\t5\n7\t30", "division:12,5/7,30"],
    ["nim:2", "{3,4,5}", "nim:3,4,5"],
    ["nim:2", "1e5 10^5", "nim:100000,100000"],
  ]) {
    await edit(app, game, text);
    await expectPlays(app, position);
  }
  await typeStones(app, "3 to 9");
  await app.button("Start").click();
  await app.shows({ position: /^nim:[3-9](,[3-9])+$/ });
});

test("Settings shows how it reads 1,500 before Start", async ({ app, page }) => {
  await typeStones(app, "1,500");
  await expect(page.getByLabel("Stones per pile")).toHaveAccessibleDescription("Read as 2 piles: 1 | 500.");
});

test("a number too large for its cell gets the limit, and the old number is not played", async ({ app, page }) => {
  await edit(app, "division:12,5");
  const cell = page.getByRole("group", { name: "Division" }).getByRole("textbox").first();
  await cell.fill("20000");
  // As a person would: straight from the field to the button.
  await app.button("Play this position").click({ force: true });
  await expect(page.getByRole("dialog")).toContainText("20000 is outside the limits: use a number from 1 to 10,000.");
  await expect(cell).toHaveValue("20000");
  await expect(app.button("Play this position")).toBeDisabled();
  await cell.fill("2000");
  await cell.blur();
  await expectPlays(app, "division:2000,5");
});

test("a faulty paste outlasts + and Escape, until it is let go", async ({ app, page }) => {
  await edit(app, "nim:3,4", "nim:3,4,x5");
  await press(app, "Pile 1: one more");
  await expect(notation(app)).toHaveValue("nim:3,4,x5");
  await app.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.press("e");
  await expect(notation(app)).toHaveValue("nim:3,4,x5");
  await press(app, "Go back to the drawing");
  await expect(notation(app)).toHaveValue(/^nim:\d,4$/);
});

test("a seed that took in a chat's words keeps its deal and offers the plain seed, and Share's links survive them", async ({
  app,
  page,
}) => {
  const dealt = "nim:21,11,28,26";
  await app.open("seed=42，快来玩");
  await expect(app.alert).toContainText("may have slipped into the link");
  expect(await app.state("position")).not.toBe(dealt);
  await app.button("Use the seed 42").click();
  await app.shows({ position: dealt });
  await app.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).textContent();
  await app.open(`${link.split("#")[1]}，快来玩`);
  await app.shows({ position: dealt });
  await expect(app.alert).toHaveCount(0);
});

test("a bush is drawn by clicks", async ({ app }) => {
  await edit(app, "hackenbush:0");
  await press(
    app,
    "Grow a branch",
    "Grow a branch",
    "Point 1",
    "Grow a branch",
    "Point 2",
    "Join to…",
    "Point 3",
    "The ground",
    "Grow a branch",
  );
  await expect(notation(app)).toHaveValue("hackenbush:0-1,1-2,1-3,2-3,0-4");
  await press(app, "Cut 0–4");
  await app.isAccessible();
  await expectPlays(app, "hackenbush:0-1,1-2,1-3,2-3");
});

test("a graph is drawn by clicks", async ({ app }) => {
  await edit(app, "graph:1-2:1");
  await press(app, "Arrow to a new node", /^Node 2/, "Arrow to…", /^Node 3/, "Add a token");
  await expect(notation(app)).toHaveValue("graph:1-2,1-3,2-3:1,2");
  await press(app, /^Node 1/, "Remove a token", "Arrow to…", /^Node 3/);
  await app.isAccessible();
  await expectPlays(app, "graph:1-2,2-3:2");
});

test("a cycle is refused and shown, whether it is drawn or typed", async ({ app, page }) => {
  const cycle = /go round in a cycle, so the game would never end: (1 → 2 → 3 → 1|3 → 1 → 2 → 3)/;
  await edit(app, "graph:1-2,2-3:1");
  await press(app, /^Node 3/, "Arrow to…", /^Node 1/);
  await expect(page.getByRole("group", { name: "Graph" })).toContainText(cycle);
  await expect(notation(app)).toHaveValue("graph:1-2,2-3:1");
  await press(app, "Cancel");
  await expect(app.button("Play this position")).toBeEnabled();
  await notation(app).fill("1 2\n2 3\n3 1\n3 4");
  await expect(notation(app)).toHaveAccessibleDescription(cycle);
  await expect(app.button("Play this position")).toBeDisabled();
});

test("after a game has ended the editor shows its deal, and refuses a position with no move", async ({ app, page }) => {
  await app.open("game=nim:1,2&opponent=human&moves=1-1,2-2");
  await app.press("e");
  await expect(notation(app)).toHaveValue("nim:1,2");
  await notation(app).fill("nim:0,0");
  await expect(page.getByText("This position has no move.")).toBeInViewport();
  await expect(app.button("Play this position")).toBeDisabled();
  await press(app, "Pile 1: one more");
  await expectPlays(app, "nim:1,0");
});
