// What follows a game: the coach and the review.
import { isLost } from "./oracle.js";
import { expect, test } from "./page.js";

const lose = (app) => app.playOut(() => app.page.locator('.stone[data-take="1"]').first().click());

test("each loss in a run brings one offer, and a different one", async ({ app, page }) => {
  const offer = page.locator(".ending .primary");
  for (const label of ["The secret in five minutes", "Try a small game", "Play against Clever"]) {
    await app.open("game=nim:21,13,14&pace=instant");
    await lose(app);
    await expect(offer).toHaveText([label]);
    await offer.click();
    if (label.includes("secret")) await app.shows({ stage: 1, position: "nim:3,4,5" });
    else await app.shows({ moves: 0, position: /^nim:\d,\d,\d$/ });
    expect(isLost(await app.state("position"), "normal")).toBe(false);
  }
  await expect(app.opponent).toHaveText("Clever");
});

test("a slip near the end is offered again, but not on the projector", async ({ app, page }) => {
  await app.open("game=nim:1,2&moves=2-2,1-1");
  await expect(page.locator(".offer")).toContainText("Move 1 gave the win away.");
  await app.button("Try that move again").click();
  await app.shows({ position: "nim:1,2", turn: "human" });
  await expect(app.table).toBeFocused();
  await app.open("game=nim:1,2&moves=2-2,1-1&view=projector");
  await expect(page.locator(".ending .primary")).toHaveText("New game");
});

test("a game that was lost from the start offers to go second, in the ending and in the review", async ({
  app,
  page,
}) => {
  for (const [show, place] of [
    ["nothing", ".ending"],
    ["review", ".aside"],
  ]) {
    await app.open(`game=nim:2,2&moves=1-2,2-2&show=${show}&pace=instant`);
    await page.locator(place).getByRole("button", { name: "Go second" }).click();
    await app.shows({ position: "nim:1,2", turn: "human" });
  }
});

test("the review of a long loss leads with the deciding move, and reaches every slip", async ({ app, page }) => {
  // Each of the first eleven moves leaves a pile that could be taken whole.
  await app.open(`game=nim:20&opponent=clever&moves=${"1-1,".repeat(11)}1-9&show=review`);
  const slips = page.locator(".aside .note");
  await expect(slips.first()).toContainText("Move 11 gave the win away.");
  await expect(slips).toHaveCount(9);
  await app.button("Show more slips (2 left)").click();
  await expect(slips).toHaveCount(11);
});

test("an ending is plain and true for a team's name, and for the last move in misère play", async ({ app, page }) => {
  await app.store({ "nimsum:team-2": "Owls" });
  await app.open("game=kayles:1&rule=misere&opponent=human&moves=1-1-0");
  await expect(page.locator(".ending h2")).toHaveText("Owls won");
  await expect(page.locator(".ending")).toContainText("Player 1 made the last move, and the last move loses.");
  for (const [piles, squares] of [
    ["5,8", 1],
    ["25,38", 0],
  ]) {
    await app.open(`game=wythoff:${piles}`);
    expect([await page.locator(".queen").count(), await page.getByText("move the queen").count()]).toEqual([
      squares,
      squares,
    ]);
  }
});
