// Two people on two devices, with nothing between them but the links that they send.
import { PHONE, expect, test, winningTake } from "./page.js";

const START = "game=nim:3,4,5&seed=1&opponent=friend";
const entries = (app) => app.page.locator(".games li");

/** Signs the move if there is a `name`, and gives the link that the button copies. */
async function send(app, name) {
  if (name) {
    await app.button("Share").click();
    await app.page.getByLabel("Your name").fill(name);
    await app.button("Close").click();
  }
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Copy your move").click();
  await expect(app.button("Copied. Now send it")).toBeVisible();
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
  return app.page.evaluate(() => navigator.clipboard.readText());
}

/** Opens the link, and answers the move in it. */
async function answer(app, link, [pile, take], name) {
  await app.visit(`${link}&pace=instant`);
  await app.shows({ turn: "human" });
  await app.stone(pile, take).click();
  return send(app, name);
}

/** Ann and Bo make three moves, which leave 1, 4, 2. Gives their links. */
async function threeMoves(ann, bo) {
  await ann.open(START);
  await ann.stone(1, 2).click();
  const first = await send(ann, "Ann");
  const second = await answer(bo, first, [3, 1], "Bo");
  return [first, second, await answer(ann, second, [3, 2])];
}

async function expectGames(app, texts) {
  await app.button("My games").click();
  await expect(entries(app)).toHaveText(texts);
  await app.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
}

test("two people play a whole game by links, and are then offered a review and a rematch", async ({
  app: ann,
  another,
}) => {
  const bo = await another.device(PHONE);
  await ann.open("game=nim:2,3&seed=1");
  await ann.page.locator("button.player").click();
  await ann.button(/^A friend/).click();
  await ann.stone(2, 1).click();
  await ann.shows({ position: "nim:2,2", turn: "friend" });
  let link = await send(ann, "Ann");
  await expect(ann.page.locator(".send-move")).toHaveAttribute("data-link", link);
  await expectGames(ann, [/Your friend to move.*With a friend/]);

  // The receiver sees the move being made, so the board first shows the position before it.
  await bo.page.addInitScript(() => {
    window.positions = new Set();
    const note = () => window.positions.add(document.querySelector("main")?.dataset.position);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await bo.visit(link);
  await expect(bo.status).toContainText("Ann invites you to play. You go second. Ann took 1 from pile 2. Your turn.");
  expect(await bo.page.evaluate(() => [...window.positions].filter(Boolean))).toEqual(["nim:2,3", "nim:2,2"]);
  await expectGames(bo, [/Your turn.*Against Ann/]);
  await bo.stone(1, 2).click();
  link = await send(bo, "小波");
  await expectGames(bo, [/Ann to move.*Against Ann/]);

  await ann.visit(link);
  await expect(ann.status).toContainText("小波 took 2 from pile 1. Your turn.");
  await ann.stone(2, 2).click();
  await ann.shows({ winner: "you" });
  await bo.visit(await send(ann));
  await bo.shows({ winner: "friend", moves: 3 });
  await expect(bo.page.locator(".ending h2")).toHaveText("Ann won");
  await expectGames(ann, [/You won.*Against 小波/]);

  await expect(ann.page.locator(".player > b")).toHaveText(["1", "0"]);
  await expect(ann.page.locator(".ending").getByRole("button", { name: "New game" })).toBeVisible();
  await ann.button("Undo").click();
  await expect(ann.status).toContainText("You are looking back at a finished game.");
  await ann.button("Redo").click();
  await expect(ann.button("Explain")).toBeEnabled();
  await ann.button("Review").click();
  await expect(ann.page.getByText("Nobody gave the win away")).toBeVisible();

  // The loser starts the rematch, which is a game of its own on both devices.
  await bo.button("Rematch").click();
  await bo.shows({ position: "nim:2,3", turn: "human" });
  await bo.stone(1, 1).click();
  await ann.visit(await send(bo));
  await ann.shows({ position: "nim:1,3", turn: "human" });
  await expectGames(ann, [/Your turn/, /You won/]);
});

test("nobody moves for the other side, takes a move back or gets help before the end", async ({
  app: ann,
  another,
}) => {
  const bo = await another.device();
  await ann.open(START);
  await ann.stone(1, 2).click();
  const link = await send(ann, "Ann");
  await bo.visit(`${link}&show=analysis`);
  await bo.shows({ turn: "human", moves: 1 });

  for (const app of [ann, bo]) {
    for (const name of ["Hint", "Explain", "Undo", "Redo"]) await expect(app.button(name)).toHaveCount(0);
    await app.press("r", "t", "s", "PageUp");
    await app.button("My games").click();
    await expect(entries(app).getByRole("button")).toHaveText(["Resume", "Share", "Delete"]);
    await app.button("Close").click();
    await app.shows({ position: "nim:1,4,5", moves: 1 });
    await expect(app.main).not.toHaveAttribute("data-outcome");
    await expect(app.page.locator(".aside")).toHaveCount(0);
  }

  await bo.stone(3, 1).click();
  for (const [app, position] of [
    [ann, "nim:1,4,5"],
    [bo, "nim:1,4,4"],
  ]) {
    await app.shows({ turn: "friend" });
    await app.page.locator('[data-pile="2"] .stone').last().click({ force: true });
    await app.press("2", "Space", "1", "Enter", "Escape");
    await app.page.reload();
    await app.shows({ position, turn: "friend" });
  }
});

test("an old link opens the newest state, and so does one's own", async ({ app: ann, another }) => {
  const bo = await another.device();
  const [first, , third] = await threeMoves(ann, bo);
  await bo.visit(third);
  await bo.shows({ moves: 3 });
  await bo.visit(first);
  await bo.shows({ position: "nim:1,4,2", turn: "human" });
  await expect(bo.status).toContainText("That link is old.");
  await expectGames(bo, [/Your turn.*3 moves/]);

  await ann.visit(third);
  await ann.shows({ position: "nim:1,4,2", turn: "friend" });
  await expect(ann.status).toContainText("That is the link for your friend.");
  await expect(ann.button("I am the other player")).toHaveCount(0);
});

test("a link that is cut inside its last move says so, and the whole link then opens", async ({
  app: ann,
  another,
}) => {
  await ann.open("game=nim:13,14,15&opponent=friend");
  await ann.stone(2, 12).click();
  const [link, bo] = [await send(ann), await another.device()];
  await bo.visit(link.replace(/(moves=2-1).*/, "$1"));
  await expect(bo.alert).toContainText("cut short");
  await bo.visit(link);
  await bo.shows({ position: "nim:13,2,15", turn: "human" });
});

test("a move goes to the share sheet if there is one, and to the Share dialog if it cannot be copied", async ({
  app,
  page,
}) => {
  await app.open(START);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await app.stone(1, 1).click();
  await app.button("Copy your move").click();
  const link = await app.sharedLink();
  await page.evaluate(() => (navigator.share = async (data) => void (window.shared = data.url)));
  await app.button("Close").click();
  await app.button("Send your move").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);
});

test("a link that contradicts the game says so, and overwrites nothing", async ({ app: ann, another }) => {
  const [first] = await threeMoves(ann, await another.device());
  // Bo answers the first link again, on a device that does not know his first answer.
  const other = await answer(await another.device(), first, [2, 4], "Bo");
  await ann.visit(other);
  await expect(ann.alert).toContainText(
    "Move 2 in this link is not in this device’s copy of the game. Nothing was overwritten.",
  );
  await ann.shows({ position: "nim:1,4,2", turn: "friend" });
  await ann.open("view=learn");
  await expectGames(ann, [/Bo to move.*3 moves/]);
});

test("the game outlasts a reload and Back, and a second tab cannot make another move in its place", async ({
  app: ann,
  page,
  another,
}) => {
  const bo = await another.device();
  await ann.open(START);
  await ann.stone(1, 2).click();
  const link = await answer(bo, await send(ann, "Ann"), [3, 1], "Bo");
  await bo.page.reload();
  await bo.shows({ position: "nim:1,4,4", turn: "friend" });
  expect(await send(bo)).toBe(link);

  // The entry before Learn was made when the game had one move.
  await ann.button("Learn").click();
  await ann.follow(new URL(link).hash);
  await ann.shows({ position: "nim:1,4,4", turn: "human" });
  await page.goBack();
  await expect(page).toHaveURL(/view=learn/);
  await page.goBack();
  await ann.shows({ position: "nim:1,4,4", turn: "human" });

  const tab = await another.tab();
  await tab.visit(link);
  await tab.shows({ turn: "human" });
  await tab.stone(1, 1).click();
  await tab.shows({ turn: "friend" });
  await page.bringToFront();
  await ann.shows({ position: "nim:0,4,4", turn: "friend" });
  await expectGames(ann, [/Bo to move.*3 moves/]);
});

test("a challenge is played from the start, and then shows both results", async ({ app: ann, another }) => {
  await ann.open("game=nim:2,3&seed=1&pace=instant");
  await ann.playOut((position) => ann.stone(...winningTake(position)).click());
  const moves = Math.ceil((await ann.state("moves")) / 2);
  await ann.button("Challenge a friend").click();
  await expect(ann.radio("Beat my result")).toBeChecked();
  await ann.page.getByLabel("Your name").fill("Ann");
  const link = `${await ann.sharedLink()}&pace=instant`;

  const bo = await another.device();
  const results = bo.page.getByRole("group", { name: "Both results" }).locator("th, td");
  await bo.visit(link);
  await bo.shows({ position: "nim:2,3", moves: 0 });
  await expect(bo.status).toContainText("Ann challenges you");
  await expect(results).toHaveCount(0);
  await bo.stone(2, 3).click();
  await expect(results).toHaveText(["You", "Lost after 1 move", "Ann", `Won in ${moves} moves`]);
  await expect(bo.page.getByText("Ann has the better result.")).toBeVisible();

  await bo.page.locator(".ending .primary").click();
  await ann.visit(await bo.sharedLink());
  await expect(ann.page.getByRole("group", { name: "Both results" }).locator("td")).toHaveText([
    `Won in ${moves} moves`,
    "Lost after 1 move",
  ]);

  // The same moves get the same replies.
  const cy = await another.device();
  await cy.visit(link);
  await cy.playOut((position) => cy.stone(...winningTake(position)).click());
  await expect(cy.page.getByText("The results are level.")).toBeVisible();
});

test("Share offers the deal before the first move, and in mid-game the game so far", async ({ app, page, baseURL }) => {
  await app.open("game=nim:3,4&seed=1&opponent=human");
  await app.button("Share").click();
  await expect(app.radio("This deal")).toBeChecked();
  await app.button("Close").click();
  await app.stone(2, 1).click();
  await app.button("Share").click();
  await expect(page.getByRole("radio").first()).toHaveAccessibleName("This game so far");
  await expect(app.radio("Beat my result")).toHaveCount(0);
  const link = `${baseURL}#game=nim:3,4&seed=1&opponent=human&moves=2-1&v=1`;
  expect(await app.sharedLink()).toBe(link);
});
