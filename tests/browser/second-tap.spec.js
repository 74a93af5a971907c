import { PHONE, expect, test, winningTake } from "./page.js";

for (const [input, options] of [
  ["touch", PHONE],
  ["mouse", {}],
]) {
  test.describe(`by ${input}`, () => {
    test.use(options);

    const once = (locator) => (input === "touch" ? locator.tap() : locator.click());
    async function twice(locator) {
      if (input === "mouse") return locator.dblclick({ delay: 40 });
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      const devtools = await locator.page().context().newCDPSession(locator.page());
      // With explicit timestamps, the taps are 150 ms apart however slow the machine is.
      const start = Date.now() / 1000;
      for (const [type, after] of [
        ["touchStart", 0],
        ["touchEnd", 0.04],
        ["touchStart", 0.15],
        ["touchEnd", 0.19],
      ]) {
        const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
      }
    }
    async function take(app, pile, count) {
      await once(app.stone(pile, count));
      if (input === "touch") await once(app.button(`Take ${count}`));
    }

    test("a second tap presses nothing that the ending has put there", async ({ app }) => {
      for (const show of ["nothing", "analysis"]) {
        await app.open(`game=nim:3&show=${show}`);
        await once(input === "touch" ? app.stone(1, 3) : app.button("Hint"));
        await twice(app.button("Take 3"));
        await app.shows({ winner: "you", position: "nim:0" });
      }
    });

    test("nor what follows Next, in practice or a stage", async ({ app, page }) => {
      await app.open("view=practice&seed=1&rule=normal");
      await app.shows({ position: /^nim/ });
      await take(app, ...winningTake(await app.state("position")));
      await twice(app.button("Next"));
      await expect(page.locator(".streak")).toContainText("Streak 1");
      await app.open("stage=10");
      await once(app.button("I can win"));
      await twice(app.button("Next"));
      await expect(app.status).toContainText("is it a trap?");
    });

    test("nor the backdrop of a panel, nor the board under one", async ({ app, page }) => {
      await app.open("seed=42");
      await twice(app.button(/choose another game/));
      await twice(app.button(/^Nim Take/));
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await app.shows({ moves: 0 });
      await expect(page.locator(".bar .primary")).toHaveCount(0);
      await twice(app.button("Settings"));
      await app.radio("Dark").press("Space");
      await expect(page.getByRole("dialog")).toBeVisible();
    });

    test("but Undo and a piece can be pressed twice", async ({ app }) => {
      await app.open("game=kayles:5&opponent=human&moves=1-1-0,1-1-0");
      await twice(app.button("Undo"));
      await app.shows({ moves: 0 });
      await twice(app.page.locator(".room .skittle").first());
      await expect(app.page.locator(".bar .primary, [data-moves='1']")).toHaveCount(1);
    });
  });
}
