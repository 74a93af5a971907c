import { readFileSync } from "node:fs";
import { hiddenBy, settled } from "./layout.js";
import { expect, test } from "./page.js";
import { sample } from "./sampling.js";

test("a teacher's own lesson runs by keyboard alone", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "wakeLock", {
      value: { request: async () => ((window.awake = true), { release: async () => (window.awake = false) }) },
    });
  });
  await app.open("game=nim:3,4,5");
  await app.press("p");
  await expect(page).toHaveURL(/view=projector/);
  await expect
    .poll(() => page.evaluate(() => [window.awake, Boolean(document.fullscreenElement)]))
    .toEqual([true, true]);

  // A volunteer plays the computer, which waits to be told.
  await app.press("w", "2", "Space", "4");
  await expect(page.locator(".lifted")).toHaveCount(4);
  await app.press("Enter");
  await app.shows({ position: "nim:3,0,5", turn: "computer" });
  await expect(app.status).toContainText("ready to move");
  await app.press("PageDown");
  await app.shows({ position: "nim:3,0,3" });

  // Pairs play one small pile, and the teacher takes moves back.
  await app.press("o");
  await app.shows({ position: "batnum:1-3:10" });
  await app.press("7");
  await expect(page.getByText("do not allow taking that number")).toBeVisible();
  await app.press("Backspace", "2", "Enter");
  await app.shows({ moves: 1 });
  await app.press("3", "Enter");
  await app.shows({ position: "batnum:1-3:5" });
  await app.press("PageUp", "PageUp", "PageDown");
  await app.shows({ position: "batnum:1-3:8" });

  // The class fills in the table, with one mistake.
  await app.press("t");
  await expect(app.button("0: not marked")).toBeFocused();
  await app.press("Enter", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Enter");
  await app.tabTo(app.button("Check"));
  await app.press("Enter");
  await expect(page.locator(".reasons li")).toHaveText([
    /^2 right, 1 wrong/,
    "2 is winning. Take 2: that leaves the losing 0.",
  ]);

  // The pattern is revealed in stages; then the rule changes, and more piles come.
  await app.press("r");
  await app.shows({ outcome: "loss" });
  await app.press("r");
  await expect(page.locator(".losing-list")).toHaveText("0, 4, 8, 12");
  await app.press("t");
  await expect(app.button("2: losing")).toBeVisible();
  await app.press("r", "m");
  await app.shows({ position: "batnum:1-3:10", rule: "misere" });
  await expect(app.main).not.toHaveAttribute("data-outcome");
  await app.press("+");
  await app.shows({ position: /^batnum:1-3:10,\d$/ });
  await expect(page.locator(".aside")).toHaveCount(0);
  await app.press("r", "r");
  await expect(page.locator(".binary-table")).toBeVisible();
  await expect(page.locator(".piece.winning")).toHaveCount(0);
  await app.press("r", "r");
  await expect(page.locator(".aside")).toHaveCount(0);

  await app.press("?");
  await expect(page.getByRole("dialog")).toContainText("PageUp");
  await app.press("Escape", "p");
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(false);
});

test("keys that come faster than an old laptop draws are all heard, in order", async ({ app, page, context }) => {
  await app.open("game=nim:31,31,31,31,31&view=projector&opponent=human");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 10 });
  const press = (key) =>
    ["keyDown", "keyUp"].map((type) =>
      devtools.send("Input.dispatchKeyEvent", {
        type,
        key,
        text: type === "keyDown" && key.length === 1 ? key : undefined,
      }),
    );
  await Promise.all([..."2 14", "Enter", ..."3 5", "Enter", "r", "r"].flatMap(press));
  await app.shows({ position: "nim:31,17,26,31,31" });
  await expect(page).toHaveURL(/show=grouping/);
});

test("a whiteboard reaches the controls without keys: teams, sides, and the computer against itself", async ({
  app,
  page,
}) => {
  await app.open("game=nim:2,3&view=projector&pace=instant");
  const command = async (name) => {
    await page.locator(".teacher > summary").click();
    if (!(await app.button(name).isVisible())) await page.locator(".teacher .disclosure summary").click();
    await app.button(name).click();
    await expect(page.locator(".teacher .commands")).toBeHidden();
  };
  await page.locator(".teacher > summary").click();
  await app.press("Escape");
  await expect(page.locator(".teacher .commands")).toBeHidden();
  await command("Teams");
  await page.getByRole("textbox", { name: "Name of team 1" }).fill("Owls");
  await page.getByRole("textbox", { name: "Name of team 2" }).fill("Foxes");
  await app.button("Play as two teams").click();
  await command("Swap sides");
  await expect(app.status).toContainText("Foxes to move.");
  await command("Computer against itself");
  await app.shows({ winner: "player-2" });
  await command("Take back");
  await expect(page).toHaveURL(/pace=step/);
  await app.shows({ turn: "computer" });
});

test("Clear empties the class's table, and leaves the one of the other rule", async ({ app }) => {
  await app.open("game=batnum:1-3:12&opponent=human&show=quiz");
  await app.button("1: not marked").click();
  await app.press("m");
  await app.button("1: not marked").click();
  await app.button("Clear").click();
  await expect(app.button("1: not marked")).toBeVisible();
  await app.press("m");
  await expect(app.button("1: winning")).toBeVisible();
});

test("the single keys can be turned off", async ({ app, page }) => {
  await app.open("seed=42");
  await app.press("?");
  await page.getByRole("switch").uncheck();
  await app.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.press("n");
  await app.button("Hint").click();
  await app.shows({ position: "nim:21,11,28,26" });
});

const FULL = "game=nim:31,31,31,31,31,31,30";
const PANES = "html, .room, .aside, .scrolls, .graph-pane";
for (const [width, height] of sample(
  [
    [1024, 768],
    [1280, 720],
    [1280, 1024],
    [1920, 1080],
  ],
  4,
  1,
)) {
  test(`seven full piles fit a ${width}×${height} projector at each step of the reveal, and beside the moves`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of [
      FULL,
      ...["verdict", "grouping", "pairs", "move", "digits", "analysis", "moves", "review"].map(
        (show) => `${FULL}&show=${show}`,
      ),
    ]) {
      await app.open(`${link}&view=projector`);
      await settled(page);
      expect(await hiddenBy(page, PANES), link).toBeLessThanOrEqual(0);
      expect((await app.stone(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(width / 50);
    }
  });
}

for (const [width, height] of sample(
  [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ],
  3,
)) {
  test(`the projector view fits ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const others = [
      "batnum",
      "ferguson",
      "flip",
      "division",
      "kayles",
      "grundy",
      "wythoff",
      "nim+ferguson",
      "batnum+ferguson+flip",
    ];
    for (const link of [
      ...others.map((game) => `game=${game}&seed=1`),
      "game=wythoff:12,17",
      "stage=41",
      "stage=65",
      "game=nim:1,2,3&show=graph",
      "game=batnum:1-3:21&show=quiz",
    ]) {
      await app.open(`${link}&view=projector`);
      if (link.includes("show=")) await page.locator(".node, .cell").first().waitFor();
      await settled(page);
      expect(await hiddenBy(page, PANES), link).toBeLessThanOrEqual(0);
    }
    await app.open("stage=56&view=projector");
    expect((await page.locator(".aid").boundingBox()).width).toBeGreaterThan(width * 0.4);
    await app.open("game=nim:3,4,5&view=projector");
    expect((await page.locator(".rows").boundingBox()).height).toBeGreaterThan(height * 0.6);
  });
}

test("every link in the docs opens", async ({ app }) => {
  const docs = ["classroom", "links", "games"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join();
  const links = new Set([...docs.matchAll(/[`/]#(\w+=[^`)\s]+)/g)].map((match) => match[1]));
  expect(links.size).toBeGreaterThan(10);
  for (const link of links) {
    await app.open(link);
    await expect(app.alert, link).toHaveCount(0);
  }
});

test("a typed move may start with the letter of its game, and a refusal says why", async ({ app, page }) => {
  await app.open("game=nim:3,5+nim:4,6+kayles:7&view=projector&opponent=human");
  await app.press("b", "2", "Space", "4", "Enter");
  await app.shows({ moves: 1 });
  await app.press("c", "1", "Enter");
  await expect(page.locator("#typed-help")).toContainText("not how a move in this game is written");
  await app.press("Space", "3", "Enter");
  await app.shows({ position: "nim:3,5+nim:4,2+kayles:2,4" });
});

test("in a sum, the letter of a game that is not there runs no command and makes no move", async ({ app, page }) => {
  await app.open("game=nim:3,5+nim:4,6&view=projector&opponent=human");
  for (const letter of ["c", "d"]) {
    await app.press(letter, "2", "Space", "1", "Enter");
    await expect(page.locator("#typed-help")).toHaveText("There is no such pile or piece.");
    await app.press("Escape");
  }
  await app.shows({ moves: 0, turn: "human" });
  await app.press("e");
  await expect(page.locator("#typed-help")).toHaveText("Enter: Edit the position");
  await app.press("Enter");
  await expect(page.getByRole("dialog", { name: "Edit the position" })).toBeVisible();
});

test("a typed move closes its field while the graph hides the board", async ({ app, page }) => {
  await app.open("game=nim:3,4,5&show=graph&opponent=human");
  await page.locator(".node").first().waitFor();
  await app.press("1", "Space", "1", "Enter");
  await app.shows({ moves: 1 });
  await expect(page.getByLabel("Type a move")).toHaveCount(0);
});

test("on a page just opened, the arrows enter the board", async ({ app }) => {
  await app.open("game=nim:3,4&view=projector&opponent=human");
  await app.press("ArrowDown", "ArrowDown", "End", "Enter");
  await app.shows({ position: "nim:3,3" });
});

test("the keys work on a Russian layout and through an input method", async ({ app, page }) => {
  await app.open("game=nim:3,5");
  const press = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await press("к", "KeyR");
  await app.shows({ outcome: "win" });
  await press("Process", "Digit2");
  await expect(page.getByLabel("Type a move")).toHaveValue("2");
});

test("with the letter keys off in Settings, the list of keys still opens", async ({ app, page }) => {
  await app.open("seed=42");
  await app.allSettings();
  await page.getByRole("switch", { name: "Letter and number keys" }).uncheck();
  await app.button("Close").click();
  await app.press("n", "?");
  await expect(page.getByRole("dialog", { name: "Keys" }).getByRole("switch")).not.toBeChecked();
  await app.shows({ position: "nim:21,11,28,26" });
});

test("in a sum, a game's letter is a command again when no move can be typed", async ({ app }) => {
  await app.open("game=nim:5+nim:6+nim:7&view=projector&you=perfect&pace=step");
  await app.shows({ turn: "computer" });
  await app.press("c");
  await app.shows({ turn: "human" });
});

const isFullScreen = (page) => expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement)));

test("from a link to the projector, P fills the screen, and leaving that closes the QR code", async ({ app, page }) => {
  await app.open("game=nim:3,4,5&view=projector");
  await app.press("p");
  await isFullScreen(page).toBe(true);
  await app.press("q");
  await expect(page.locator(".qr")).toBeVisible();
  // What the browser does with Escape in full screen, without telling the page of the key.
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/view=projector/);
  await app.press("f");
  await isFullScreen(page).toBe(true);
  await app.press("p");
  await expect(page).not.toHaveURL(/view=projector/);
});

test("after a move is tried, the arrows stay in the class's table, and Down goes down", async ({ app, page }) => {
  await app.open("game=batnum:1-3:21&view=projector&opponent=human&show=quiz");
  await expect(app.button("0: not marked")).toBeFocused();
  await app.press("ArrowRight", "2", "Enter");
  await app.shows({ position: "batnum:1-3:19" });
  await app.press("ArrowRight");
  await expect(app.button("2: not marked")).toBeFocused();
  await app.press("3", "Escape");
  await expect(app.button("2: not marked")).toBeFocused();
  await app.stone(1, 1).click();
  await app.shows({ position: "batnum:1-3:18" });
  await expect(app.button("2: not marked")).toBeFocused();
  await app.press("ArrowDown", "Enter");
  const [above, below] = [
    await app.button("2: not marked").boundingBox(),
    await page.locator(".cell.win").boundingBox(),
  ];
  expect([below.x, below.y > above.y]).toEqual([above.x, true]);
  await app.shows({ position: "batnum:1-3:18" });
});

test("a typed move knocks down the same skittles alone and in a sum", async ({ app }) => {
  for (const [game, keys, left] of [
    ["kayles:7", [], "kayles:1,4"],
    ["kayles:7+nim:2", [], "kayles:1,4+nim:2"],
    ["nim:2+kayles:7", ["b"], "nim:2+kayles:1,4"],
  ]) {
    await app.open(`game=${game}&opponent=human`);
    await app.press(...keys, ..."1 2 3", "Enter");
    await app.shows({ position: left });
  }
});
