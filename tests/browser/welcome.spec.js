// The classics, the computer's offer to give up, the secret and the daily puzzles.
import { PHONE, expect, test, winningTake } from "./page.js";

test("a classic is first in the picker, lets the player choose who starts, and is dealt again", async ({
  app,
  page,
}) => {
  await app.open("pace=instant");
  await app.button(/choose another game/).click();
  await expect(page.locator(".pick").first()).toContainText("3-4-5");
  await expect(app.button(/^Lasker/)).toHaveCount(0);
  await app.button(/^Marienbad/).click();
  await app.shows({ position: "nim:1,3,5,7", rule: "misere" });
  await expect(app.main).not.toContainText(/(a|last) stone/);
  await expect(app.button("Start here")).toHaveCount(0);
  await app.button("Let the computer start").click();
  await app.shows({ moves: 1 });
  await page.reload();
  await app.button("New game").click();
  await app.shows({ position: "nim:1,3,5,7", rule: "misere", moves: 0, turn: "human" });
});

test("a classic speaks of who starts only where there is a button for it", async ({ app }) => {
  await app.open("classic=marienbad");
  await expect(app.status).toContainText("Move first, or:");
  for (const view of ["projector", "embed"]) {
    await app.open(`classic=marienbad&view=${view}`);
    await expect(app.status).toContainText("Your turn.");
  }
});

test("Settings opens on one choice of rule, which stores what it shows", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.button("Settings").click();
  await expect(app.radio("Wins")).toBeChecked();
  await expect(page.getByRole("slider", { name: "Piles" })).toBeInViewport();
  await app.radio("Toss a coin").check();
  await app.radio("Loses (misère)").check();
  await app.button("Start").click();
  expect(await page.evaluate(() => localStorage["nimsum:settings:nim"])).toContain("rule=misere");
});

test("the computer gives up a won game, which plays itself out and counts once", async ({ app, page }) => {
  await app.open("game=nim:12,13&moves=2-1,1-1,2-1,1-1");
  await expect(app.button("Accept")).toHaveCount(0);
  await app.stone(2, 1).click();
  await expect(app.status).toContainText("It offers to give up.");
  await app.button("Accept").click();
  await app.shows({ winner: "you", position: "nim:0,0", score: "1-0" });
  await app.button("Undo").click();
  await page.reload();
  await app.shows({ turn: "human", score: "1-0" });
});

test("a first loss leads to the secret, which ends in a win on a fresh deal", async ({ app }) => {
  await app.open("pace=instant");
  await app.playOut((position) => {
    const piles = position.slice(4).split(",").map(Number);
    const index = piles.findLastIndex((pile) => pile > 0);
    return app.stone(index + 1, piles[index]).click();
  });
  await app.button(/^The secret/).click();
  await app.button("Show me the secret").click();
  for (let step = 2; step <= 8; step += 1) {
    await app.shows({ stage: step, turn: "human" });
    if (step === 4 || step === 5) await app.page.locator(".answers .answer").last().click();
    for (;;) {
      await app.shows({ turn: /human|none/ });
      if ((await app.state("turn")) === "none") break;
      const position = await app.state("position");
      await app.stone(...winningTake(position)).click();
      await expect(app.main).not.toHaveAttribute("data-position", position);
    }
    if (step < 8) await app.button("Next").click();
  }
  await app.shows({ cleared: "true" });
  await app.button("Send to a friend").click();
  expect(await app.sharedLink()).toMatch(/#view=secret&v=1$/);
  await app.press("Escape");
  await app.button("Play a game").click();
  await app.shows({ moves: 0, turn: "human", rule: "normal" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the daily is one tap away, and resumes with its hint remembered", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date(2026, 11, 31, 12));
    await app.open("pace=instant");
    await app.button("Daily").tap();
    await app.shows({ stage: 1, position: "batnum:1-3:10", rule: "normal", turn: "human" });
    await app.button("Hint (no green square)").tap();
    await page.reload();
    await app.stone(1, 2).click();
    await app.button("Next").tap();
    await app.button("Play").tap();
    await app.button("Daily").tap();
    await app.shows({ stage: 2 });
    expect(await page.evaluate(() => localStorage["nimsum:puzzles:2026-12-31"])).toMatch(/^1 hinted clean/);
  });

  test("a finished day adds to a stored streak, and is shared as squares", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
    await app.store({
      "nimsum:daily:2026-12-31": "9",
      "nimsum:puzzles:2027-01-01": "5 clean hinted clean missed clean",
    });
    await app.open("view=learn");
    await app.button(/^✓ Daily puzzles.*Streak: 2 days/).tap();
    await expect(app.main).toContainText("3 of 5 at the first try");
    await app.isAccessible();
    await app.button("Copy").tap();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Nimsum 2027-01-01 🟩🟨🟩⬛🟩\nhttp.*#view=daily&day=2027-01-01&v=1$/u,
    );
  });
});
