// Back, Forward and a reload. The reducer's own tests cover far more orders of them.
import { expect, test } from "./page.js";

for (const [detour, leave] of [
  ["Learn", "Play"],
  ["Projector", null],
]) {
  test(`Back by way of ${detour} shortens no game`, async ({ app, page }) => {
    await app.open("seed=42&pace=instant");
    const move = async (moves) => {
      await app.stone(1, 1).click();
      await app.shows({ moves });
    };
    await move(2);
    await (leave ? app.button(detour).click() : app.more(detour));
    // Until the projector is full screen, P asks for that and does not leave.
    if (!leave) await page.waitForFunction(() => document.fullscreenElement);
    await (leave ? app.button(leave).click() : app.press("p"));
    await move(4);
    await move(6);
    await page.goBack();
    await expect(page).toHaveURL(/view=/);
    await page.goBack();
    await expect(page).not.toHaveURL(/view=/);
    await app.shows({ moves: 6 });
  });
}

test("Back closes a panel, and one that was closed by its button costs no press", async ({ app, page }) => {
  await app.open("view=lab");
  await app.button("Play").click();
  for (const [name, panel] of [
    ["Settings", page.getByRole("dialog")],
    ["Explain", page.locator(".aside")],
  ]) {
    await app.button(name).click();
    await expect(panel).toBeVisible();
    await page.goBack();
    await expect(panel).toHaveCount(0);
    await app.shows({ turn: "human" });
  }
  await app.button("Share").click();
  await app.button("Close").click();
  await page.goBack();
  await expect(page.locator("main.lab")).toBeVisible();
});

test("each view is as it was left", async ({ app, page }) => {
  await app.open("lab=0.137&pace=instant");
  await app.button(/^Heap 5:/).click();
  await app.button("Explain").click();
  await app.button("Learn").click();
  await app.button("Stage 29").click();
  await app.stone(1, 3).click();
  await app.shows({ position: "nim:5,6" });
  await app.button("Lab").click();
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue("0.137");
  await app.button("Play").click();
  await app.shows({ position: "octal:0.137:5", outcome: /win|loss/ });
  await app.button("Learn").click();
  await app.shows({ position: "nim:5,6" });
});

test("a reload at once keeps an undo beside the analysis", async ({ app, page }) => {
  await app.open("game=nim:5,6&opponent=human&show=analysis&moves=1-1,2-1");
  const reloaded = page.waitForEvent("load");
  await app.button("Undo").evaluate((undo) => {
    undo.click();
    location.reload();
  });
  await reloaded;
  await app.shows({ moves: 1 });
});

test("a reload keeps the marks in the class's table", async ({ app, page }) => {
  await app.open("game=batnum:1-3:12&opponent=human&show=quiz");
  await app.button("1: not marked").click();
  await page.reload();
  await expect(app.button("1: winning")).toBeVisible();
});
