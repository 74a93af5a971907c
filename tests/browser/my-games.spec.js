import { readFileSync } from "node:fs";
import { expect, test, winningTake } from "./page.js";

const entries = (page) => page.locator(".games li");

test("My games lists each game, and resumes, reviews, shares and deletes it", async ({ app, page, baseURL }) => {
  await app.open("game=nim:2&seed=a&opponent=random");
  await app.stone(1, 2).click();
  await app.open("game=nim:5,6&seed=b&first=computer&pace=instant");
  await app.stone(1, 1).click();
  await app.shows({ moves: 3 });
  await app.button("New game").click();
  await app.button("New game").click();
  await app.button("My games").click();
  await expect(entries(page)).toHaveText([
    /Not finished.*Nim · Against Perfect.*3 moves/,
    /You won.*Against Random.*1 move ·/,
  ]);
  await expect(entries(page).first().locator(".stone")).toHaveCount(8);

  const won = entries(page).last();
  await won.getByRole("button", { name: "Share" }).click();
  await expect(app.radio("Beat my result")).toBeChecked();
  await app.radio("This game so far").check();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveText(
    `${baseURL}#game=nim:2&seed=a&opponent=random&moves=1-2&v=1`,
  );
  await app.button("Back to the list").click();
  await won.getByRole("button", { name: "Delete" }).dblclick();
  await expect(page.locator(".scores")).toBeEmpty();
  await app.button("Put it back").click();
  await expect(page.locator(".scores")).toHaveText("You: 1 · Random: 0");
  await won.getByRole("button", { name: "Review" }).click();
  await expect(page.getByText("Nobody gave the win away")).toBeVisible();
  await app.button("My games").click();
  await app.button("Resume").click();
  await app.shows({ position: "nim:4,4", moves: 3 });
});

test("on the projector, a stray N is mended from My games, and the teams' score can be corrected", async ({
  app,
  page,
}) => {
  await app.open("game=nim:3&opponent=human&view=projector");
  await app.stone(1, 1).click();
  await app.press("n", "l");
  await app.button("Resume").click();
  await app.stone(1, 2).click();
  await app.shows({ score: "0-1" });
  await app.press("PageUp", "s");
  await app.stone(1, 2).click();
  await app.shows({ score: "1-0", winner: "player-1" });
  await app.press("a");
  await app.button("Add a point to Player 2").click();
  await app.button("Take a point from Player 1").click();
  await page.reload();
  await app.shows({ score: "0-1" });
  await expect(page).toHaveURL(/view=projector/);
  await app.button("Reset the score").click();
  await app.shows({ score: "0-1" });
  await app.button("Yes, reset it").click();
  await app.shows({ score: "0-0" });
  await expect(app.button("Reset the score")).toBeFocused();
});

test("a game is scored once, by how it last ended", async ({ app, page }) => {
  await app.open("game=nim:1,2&pace=instant");
  await app.stone(2, 2).click();
  await app.shows({ score: "0-1" });
  await app.button("Undo").click();
  await page.reload();
  await app.playOut((position) => app.stone(...winningTake(position)).click());
  await app.shows({ score: "1-0" });
});

test("a win by hints, or after a change of opponent, says that it is not in the score", async ({ app, page }) => {
  await app.open("game=nim:2");
  await app.button("Hint").click();
  await app.button("Take 2").click();
  await expect(page.locator(".ending")).toContainText("Won with help");
  await app.open("game=nim:3&opponent=human&moves=1-1,1-1");
  await app.allSettings();
  await app.radio("Perfect").check();
  await app.press("Escape");
  await app.stone(1, 1).click();
  await expect(page.locator(".ending")).toContainText("The players changed");
  await app.shows({ winner: "you", score: "0-0" });
});

test("Swap sides is under More, and the past moves keep their owners", async ({ app, page }) => {
  await app.open("game=nim:9,9&moves=1-1,2-1&show=moves&pace=instant");
  await app.more("Swap sides");
  await app.shows({ moves: 3 });
  await page.reload();
  await expect(page.locator(".history li")).toHaveText([/^1You took/, /^2The computer took/, /^3The computer took/]);
});

test("two tabs that win in the same instant both count", async ({ app, page, context }) => {
  await app.open("game=nim:2");
  const other = await context.newPage();
  await other.goto("./#game=nim:2");
  await other.locator("main").waitFor();
  const at = Date.now() + 500;
  const win = (at) => {
    while (Date.now() < at);
    document.querySelector('[data-take="2"]').click();
  };
  await Promise.all([page, other].map((tab) => tab.evaluate(win, at)));
  for (const tab of [page, other]) await expect(tab.locator("main")).toHaveAttribute("data-score", "2-0");
});

test("a file takes everything to another device, and a wrong one changes nothing", async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await app.open("game=nim:2");
  await app.stone(1, 2).click();
  await app.button("Settings").click();
  await app.radio("Dark").check();
  await app.press("Escape");
  await app.button("My games").click();
  const download = page.waitForEvent("download");
  await app.button("Save to a file").click();
  const saved = readFileSync(await (await download).path(), "utf8");

  const device = await browser.newContext({ serviceWorkers: "block", locale: "en-GB" });
  const other = await device.newPage();
  await other.goto(baseURL);
  await other.getByRole("button", { name: "My games" }).click();
  const load = (content) =>
    other
      .getByLabel("Load a file")
      .setInputFiles({ name: "nimsum.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  const stored = () => other.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [content, message] of [
    [readFileSync("static/site/icon-192.png"), "not a file that Nimsum saved"],
    [saved.slice(0, -5), "The end of that file is missing"],
    [saved.replace("moves=1-2", "moves=1-9"), "Line 2 of that file is damaged"],
  ]) {
    await load(content);
    await expect(other.locator(".backup")).toContainText(message);
    expect(await stored()).toEqual(before);
  }
  await other.getByLabel("Load a file").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(101 * 2 ** 20)], "film.mp4"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(other.locator(".backup")).toContainText("over 100 MB");
  for (const content of [saved.padEnd(6 * 2 ** 20), `\ufeff${saved.replaceAll("\n", "\r\n")}`]) {
    await load(content);
    await expect(other.locator(".backup")).toContainText("Loaded the file, with 1 game.");
    await expect(other.locator("main")).toHaveAttribute("data-score", "1-0");
    await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  }
  await device.close();
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
for (const [name, heaps, moves] of [
  ["8,000 rows of 1", times(8000, () => 1), times(5500, (index) => `${index + 1}-1-0`)],
  [
    "8 rows of 1,000, split",
    times(8, () => 1000),
    times(3992, (index) => `${Math.floor(index / 499) * 500 + (index % 499) + 1}-1-1`),
  ],
]) {
  test(`a long history of Kayles stays under 48 MiB: ${name}`, async ({ app, page }) => {
    await app.watchMemory();
    await app.open(`game=kayles:${heaps}&opponent=human&moves=${moves}`);
    await app.shows({ moves: moves.length });
    await page.keyboard.press("PageUp");
    await app.shows({ moves: moves.length - 1 });
    expect(await app.memory()).toBeLessThan(48 * 2 ** 20);
  });
}
