import { hiddenBy } from "./layout.js";
import { expect, test, winningTake } from "./page.js";

/** The digits of each line of the binary table. */
const digits = (page) =>
  page.locator(".binary-table tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.cells]
        .slice(3)
        .map((cell) => cell.textContent)
        .join(""),
    ),
  );

test("nothing is told until Explain, which works 11, 10, 7 out in steps and follows the game", async ({
  app,
  page,
}) => {
  await app.open("game=nim:11,10,7&opponent=human");
  expect([await app.state("outcome"), await page.locator(".winning").count()]).toEqual([null, 0]);
  await app.button("Explain").click();
  await app.shows({ outcome: "win", grundy: 6 });
  await expect(app.button("Explain")).toBeFocused();
  await expect.poll(() => digits(page)).toEqual(["8421", "1011", "1010", "0111", "evenoddoddeven", "0110"]);
  await expect(page.locator(".steps li")).toHaveText([
    /the 4s/,
    /Pile 3 has a group of 4/,
    /7\sXOR\s6\s=\s1/,
    "7 − 1 = 6. Take 6 from pile 3.",
  ]);
  await expect(page.locator('[data-pile="1"] .band-start')).toHaveText(["8", "2", "1"]);
  await expect(page.locator(".piece.winning")).toHaveAccessibleName("Take 6 from pile 3, leaving 1 (a winning move)");
  await app.stone(1, 1).hover();
  await expect(page.locator(".preview")).toContainText("10,10,7: winning for the other player");
  await app.stone(3, 6).click();
  await app.shows({ outcome: "loss", grundy: 0 });
  await expect(page.getByText("Every column is even")).toBeVisible();
});

test("the board, the words and the analysis change in one frame, so no mark is ever stale", async ({ app, page }) => {
  await app.open("game=nim:11,10,7&opponent=human&show=analysis");
  await app.stone(1, 1).hover();
  await page.evaluate(() => {
    const text = (css) => document.querySelector(css)?.textContent;
    window.seen = new Set();
    const note = () => {
      const { position, grundy } = document.querySelector("main").dataset;
      const marked = [...document.querySelectorAll(".piece.winning")].map((stone) => stone.ariaLabel);
      window.seen.add(
        [position, grundy, marked, text(".to-move"), text(".binary-table tr:last-child .detail")].join(" | "),
      );
    };
    // The browser could paint the DOM as it is after any task.
    const channel = new MessageChannel();
    channel.port1.onmessage = note;
    new MutationObserver(() => channel.port2.postMessage(0)).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    note();
  });
  await app.stone(1, 1).click();
  await expect(app.status).toContainText("Player 1 took 1 from pile 1. Player 2 to move.");
  await app.button("Undo").click();
  await app.shows({ moves: 0 });
  expect(await page.evaluate(() => [...window.seen])).toEqual([
    "nim:11,10,7 | 6 | Take 6 from pile 3, leaving 1 (a winning move) | Player 10 | 6",
    "nim:10,10,7 | 7 | Take 7 from pile 3, leaving 0 (a winning move) | Player 20 | 7",
  ]);
});

test("another link to the same huge pile works its values out in slices again", async ({ app, page }) => {
  await app.open("game=batnum:squares:1000000&show=analysis");
  await app.shows({ outcome: /win|loss/ });
  await page.evaluate(() => {
    window.outcomes = [];
    const main = document.querySelector("main");
    new MutationObserver(() => window.outcomes.push(main.dataset.outcome)).observe(main, {
      attributeFilter: ["data-outcome"],
    });
  });
  await app.follow("game=batnum:squares:1000000&show=table");
  await expect(page.locator(".losing-list")).toContainText("0, 2, 5, 7, 10");
  // A page that blocked during the search would have rendered no intermediate state.
  expect(await page.evaluate(() => window.outcomes[0])).toBe("pending");
});

test("on a laptop, seven piles of 31 stand beside the analysis on a line each", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("game=nim:31,31,31,31,31,31,31&show=analysis");
  await expect(app.table).toHaveAttribute("data-fit", "fits");
  expect((await app.stone(7, 1).boundingBox()).y).toBe((await app.stone(7, 31).boundingBox()).y);
  expect(
    await app.table.evaluate((room) => [room.scrollWidth - room.clientWidth, room.scrollHeight - room.clientHeight]),
  ).toEqual([0, 0]);
});

test("it points out mirroring, the misère switch, and the games that are Nim in disguise", async ({ app, page }) => {
  for (const [link, text] of [
    ["game=nim:4,9", "make them equal, then copy"],
    ["game=nim:3,4,5&rule=misere", "3 piles are above 1"],
    ["game=nim:2,2&rule=misere", "near the end leaves an odd number of piles of 1"],
    ["game=nim:1,1,5&rule=misere", "Only Pile 3 is above 1, so forget the nim-sum. Bring it to 1"],
    ["game=flip:000/001", /row 2, column 3\s*1 ●\s*2 ●●/],
    ["game=division:12,5/7,30", /Row 1\s*12\s=\s2×2×3, 5\s*4 ●●●●/],
  ]) {
    await app.open(`${link}&show=analysis`);
    await expect(page.locator(".aside")).toContainText(text);
  }
});

test("Values gives the mex, the XOR of a sum, and what stands in for them in misère play", async ({ app, page }) => {
  await app.open("game=batnum:1,3,4:4&show=analysis");
  await app.radio("Values").check();
  await expect(page.locator(".aside")).toContainText("The moves reach 0, 1. The smallest number missing is 2.");
  await app.open("game=nim:3,4+ferguson:5,8&show=values");
  await expect(page.locator(".equation")).toContainText("= 4");
  await app.radio("Why").check();
  await expect.poll(() => digits(page)).toEqual(["421", "111", "011", "oddeveneven", "100"]);
  await expect(page.locator(".steps")).toContainText("Bring its value to 3. Take 4 from pile 2 in game A.");
  await app.open("game=flip:0011&rule=misere&show=values");
  await app.shows({ outcome: "loss" });
  expect(await app.state("grundy")).toBeNull();
  await expect(page.locator(".aside")).toContainText(
    "This position is fickle, so it is lost exactly when its value is 1.",
  );
  await app.open("game=flip:0011+dawson:4&rule=misere&show=values");
  await expect(page.locator(".aside")).toContainText(/does not carry over. A search was used/);
});

test("a typed position can be given its rule, and a misère answer offers the normal one", async ({ app, page }) => {
  await app.open("game=nim:3&show=values");
  await app.press("e");
  await page.getByRole("textbox", { name: "Notation" }).fill("Dawson's Kayles 12");
  await app.radio("Loses (misère)").check();
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await app.shows({ position: "dawson:12", rule: "misere", outcome: "loss" });
  await app.button("See it with the last move winning").click();
  await app.shows({ rule: "normal", grundy: 2 });
  // The last skittle starts no pair, but it ends one.
  await page.locator(".skittle").last().click();
  await expect(page).toHaveURL(/moves=1-2-10/);
});

test("the graph is labelled from the end backwards, and a node can be played from", async ({ app, page }) => {
  await app.open("game=nim:1,2,3&show=graph");
  await expect(page.locator(".node")).toHaveCount(14);
  await app.button("From the end").click();
  await expect(page.locator(".node.blank")).toHaveCount(13);
  await app.button("Next").click();
  await app.button("Next").click();
  const caption = page.locator(".graph-caption");
  await expect(caption).toContainText("2 is winning: a move leads to the losing 0");
  await app.radio(/^1,1: /).click();
  await expect(caption).toContainText("1,1 is losing: every move");
  await page.getByRole("switch", { name: "Grundy values" }).check();
  await expect(caption).toContainText("1,1 has the value mex(1) = 0");
  await app.radio(/^2,2: /).click();
  await expect(caption).toContainText("2,2 has no label yet");
  await app.button("Play from here").click();
  await app.shows({ position: "nim:0,2,2", outcome: "loss" });
  await expect(app.table).toBeVisible();
  await app.open("game=nim:11,10,7&show=graph");
  await expect(page.getByText(/More than 50 positions.*the first 12/)).toBeVisible();
  await app.button("Take 6 from pile 3. ✓ That leaves 11,10,1: losing for the other player.").click();
  // The move is played in this game, and the computer answers it.
  await app.shows({ moves: 2, position: "nim:10,10,1", turn: "human" });
});

test("tables list the losing positions, and each cell can be played", async ({ app, page }) => {
  await app.open("game=batnum:1-3:13&show=table");
  await expect(page.locator(".losing-list")).toHaveText("0, 4, 8, 12");
  await app.open("game=ferguson:4,5&show=table");
  await expect(page.locator(".losing-list")).toContainText("With totals from 3 to 19 there are 24");
  await app.button("1,1: losing").focus();
  await app.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Tab", "Enter");
  await app.shows({ position: "ferguson:3,2" });
});

test("an unsolved position is called unknown, and the largest ones get capped lists", async ({ app, page }) => {
  await app.open("game=flip:11111/11111/11111/11111/11111+dawson:2&rule=misere&opponent=human&show=analysis");
  await app.shows({ outcome: "unknown" });
  await expect(page.locator(".verdict")).toContainText("too big to work out");
  await app.open("game=division&piles=50&stones=50&seed=1&rule=normal&show=analysis");
  await expect(page.getByText("38 more lines are counted but not shown.")).toBeVisible();
  for (const [tab, note] of [
    ["Values", /too many moves to list/],
    ["Graph", /only the next moves/],
  ]) {
    await app.radio(tab).check();
    await expect(page.getByText(note)).toBeVisible();
  }
});

test("the review finds the slip, and offers another try before the answer", async ({ app, page }) => {
  await app.open("game=nim:1,2&pace=instant");
  await app.stone(2, 2).click();
  await app.button("Review").click();
  await expect(page.locator(".timeline")).toHaveAccessibleName("You: moves 0 to 0. The computer: moves 1 to 2.");
  await expect(page.locator(".aside").getByText("Move 1 gave the win away.")).toBeVisible();
  await expect(page.getByText("Take 1 from pile 2.")).toBeHidden();
  await page.getByText("Show the answer").click();
  await expect(page.getByText("Take 1 from pile 2.")).toBeVisible();
  await app.button("Try again from here").click();
  await app.shows({ moves: 0 });
  await app.playOut((position) => app.stone(...winningTake(position)).click());
  await expect(page.locator(".ending")).toContainText("Won with help");
  await app.shows({ score: "0-0" });
});

test("practice grows harder with the streak, and refutes a wrong try", async ({ app, page }) => {
  await app.open("view=practice&seed=1&rule=normal");
  for (let streak = 1; streak <= 2; streak += 1) {
    await app.shows({ position: /^nim:\d,\d$/ });
    await app.stone(...winningTake(await app.state("position"))).click();
    await expect(page.locator(".streak")).toContainText(`Streak ${streak}`);
    await app.button("Next").click();
    await expect(app.status).toHaveText("Find the winning move.");
  }
  await app.shows({ position: /^nim:\d,\d,\d$/ });
  await app.button("Easier").click();
  await app.shows({ position: /^nim:\d,\d$/ });
  const [pile] = winningTake(await app.state("position"));
  await app.stone(3 - pile, 1).click();
  await expect(app.status).toContainText(/Not that one. The other player answers: Take \d from pile \d/);
  await app.button("Try again").click();
  await expect(app.status).toHaveText("Find the winning move.");
});

test("practice outlasts a reload with new puzzles, and brings back the one that was missed", async ({ app, page }) => {
  await app.open("view=practice&seed=1&rule=normal");
  const solve = async () => {
    const position = await app.state("position");
    await app.stone(...winningTake(position)).click();
    await app.button("Next").click();
    await expect(app.status).toContainText("Find the winning move.");
    return position;
  };
  await app.stone(3 - winningTake(await app.state("position"))[0], 1).click();
  await app.button("Try again").click();
  const seen = [await solve(), await solve()];
  await page.reload();
  await expect(page.locator(".streak")).toHaveText("Streak 1 · Level 1");
  expect(seen).not.toContain(await solve());
  await app.shows({ position: seen[0] });
  await expect(app.status).toContainText("You missed this one before.");
  await app.open("view=practice");
  await expect(page.locator(".streak")).toHaveText("Streak 2 · Level 2");
});

test("the graph of 3, 4, 5 takes the stage, lights the moves of one position, and zooms and pans", async ({
  app,
  page,
}) => {
  await app.open("game=nim:3,4,5&show=graph");
  const pane = page.locator(".graph-pane");
  await expect(app.table).toBeHidden();
  await expect(page.locator(".node")).toHaveCount(48);
  expect(await hiddenBy(page, ".graph-pane")).toBe(0);
  await app.radio(/^1,2: /).click();
  await expect(page.locator(".reached text:not(.outcome)")).toHaveText(["2", "1,1", "1"]);
  // One row, and the header.
  expect((await page.locator(".graph .wins").getAttribute("d")).match(/M/g)).toHaveLength(2);
  await app.press("ArrowDown", "ArrowRight");
  await expect(app.radio(/^1,1: /)).toBeChecked();
  await expect(app.radio(/^1,1: /)).toBeFocused();

  const width = async () => (await app.radio(/^1,1: /).boundingBox()).width;
  const fitted = await width();
  await app.button("Zoom in").click();
  await app.button("Zoom in").click();
  expect((await width()) / fitted).toBeCloseTo(1.96, 1);
  await expect(app.radio(/^1,1: /)).toBeInViewport();
  const before = await pane.evaluate((pane) => pane.scrollLeft);
  await page.mouse.move(300, 400);
  await page.mouse.down();
  await page.mouse.move(500, 400, { steps: 4 });
  await page.mouse.up();
  expect(await pane.evaluate((pane) => pane.scrollLeft)).toBe(before - 200);
});
