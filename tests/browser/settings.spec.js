import { expect, test } from "./page.js";

const misere = (page) => page.getByRole("radio", { name: /misère/ }).check();

const pictured = (page) =>
  page.locator(".deal .pile").evaluateAll((all) => all.map((pile) => pile.querySelectorAll(".stone").length));

test("steppers and sliders set the deal, and Start deals the one in the picture", async ({ app, page }) => {
  await app.open("game=nim:3");
  await app.button("Settings").click();
  await expect(page.getByRole("slider", { name: "Piles" })).toHaveAttribute("aria-valuetext", "3 to 4");
  await page.getByRole("slider", { name: "Piles" }).fill("9");
  await app.button("Piles: one more").click();
  await page.getByRole("slider", { name: "Largest pile" }).fill("1");
  await expect.poll(() => pictured(page)).toEqual(Array(10).fill(1));
  await page.getByRole("slider", { name: "Largest pile" }).press("End");
  await misere(page);
  const piles = await pictured(page);
  expect(new Set(piles).size).toBeGreaterThan(1);
  await app.button("Start").click();
  await app.shows({ position: `nim:${piles}`, rule: "misere" });
  await app.button("New game").click();
  await expect(app.main).not.toHaveAttribute("data-position", `nim:${piles}`);
  await app.shows({ position: /^nim:\d+(,\d+){9}$/, rule: "misere" });
});

test("Start is in view on a small screen, and leads to a wrong field that was folded away", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("seed=42");
  await app.button("Settings").click();
  await expect(app.button("Start")).toBeInViewport({ ratio: 1 });
  await page.locator("#exact summary").click();
  await page.getByLabel("Number of piles").fill("99");
  await page.locator("#exact summary").click();
  await page.getByRole("switch", { name: "Sound" }).scrollIntoViewIfNeeded();
  await expect(app.button("Start")).toBeInViewport({ ratio: 1 });
  await app.button("Start").click();
  await expect(page.getByLabel("Number of piles")).toBeFocused();
});

test("settings start the game they describe, and are used when a link names none", async ({ app, page }) => {
  await app.open("pace=instant");
  await app.allSettings();
  await app.radio("Clever").check();
  await misere(page);
  await page.getByText("Exact sizes, ranges and seed").click();
  await page.getByLabel("Number of piles").fill("32");
  await page.getByLabel("Stones per pile").fill("999990 - 1000000");
  await page.getByLabel("Seed", { exact: true }).fill("Class 5B");
  await app.radio("The computer").check();
  await app.button("Start").click();
  await app.shows({ position: /^nim:\d+(,\d+){31}$/, rule: "misere", moves: 1 });
  await expect(page).toHaveURL(/seed=class5b&rule=misere&first=computer&opponent=clever/);
  await app.open("pace=instant");
  await app.shows({ position: /^nim:\d+(,\d+){31}$/, rule: "misere", moves: 1 });
  await app.open("seed=42");
  await app.shows({ position: "nim:21,11,28,26", turn: "human" });
  await expect(app.opponent).toHaveText("Perfect");
});

test("a bad value gets a message at its field, and nothing is lost", async ({ app, page }) => {
  await app.open("seed=42");
  await app.button("Settings").click();
  await page.getByText("Exact sizes, ranges and seed").click();
  await page.getByLabel("Number of piles").fill("33");
  await page.getByLabel("Stones per pile").fill("9-5");
  await app.button("Start").click();
  await expect(page.getByLabel("Number of piles")).toBeFocused();
  await expect(page.getByLabel("Number of piles")).toHaveAccessibleDescription(/from 1 to 32/);
  await expect(page.getByLabel("Stones per pile")).toHaveAccessibleDescription(/runs backwards/);
  await page.getByLabel("Stones per pile").fill("３，４，５");
  await app.button("Start").click();
  await app.shows({ position: "nim:3,4,5" });
  await app.button("New game").click();
  await app.shows({ position: "nim:3,4,5" });
});

test("a game in progress survives a change of opponent, and comes back after a new game", async ({ app, page }) => {
  await app.open("game=nim:7,8,9&moves=1-1,2-2");
  await app.allSettings();
  await app.radio("Random").check();
  await app.shows({ position: "nim:6,6,9" });
  await page.getByText("Exact sizes, ranges and seed").click();
  await page.getByLabel("Stones per pile").fill("2,2,2");
  await app.button("Start").click();
  await app.shows({ position: "nim:2,2,2" });
  await app.button("My games").click();
  await app.button("Resume").click();
  await app.shows({ position: "nim:6,6,9", moves: 2 });
});

test("language and theme apply at once and are remembered, but a link's language wins", async ({ app, page }) => {
  await app.open();
  await app.button("Settings").click();
  await app.radio("Dark").check();
  await app.radio("繁體中文").check();
  await expect(page.getByRole("dialog", { name: "設定" })).toBeVisible();
  await expect(app.radio("繁體中文")).toBeFocused();
  await app.press("Escape");
  await expect(app.button("設定")).toBeFocused();
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.open("lang=zh-hans");
  await expect(app.button("设置")).toBeVisible();
});

test.describe("in a browser set to Hong Kong Chinese", () => {
  test.use({ locale: "zh-HK" });

  test("the page is in Traditional Chinese", async ({ app }) => {
    await app.open();
    await expect(app.button("設定")).toBeVisible();
  });
});

const brokenStorage = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
  corrupt: () => {
    for (const item of ["", ":game:7", ":points:1", ":settings:nim", ":usual-game", ":language", ":theme"]) {
      localStorage.setItem(`nimsum${item}`, '{"\u0000&piles=x&theme=9&score-perfect=lots');
    }
  },
};
for (const [name, breakStorage] of Object.entries(brokenStorage)) {
  test(`storage that is ${name} does not stop play`, async ({ app, page }) => {
    await page.addInitScript(`if (location.host) (${breakStorage})()`);
    await app.open("game=nim:2");
    await app.stone(1, 2).click();
    await expect(page.getByRole("group", { name: "Score" })).toHaveText(/You1/);
    await app.button("My games").click();
    await expect(page.getByRole("dialog")).toContainText("You won");
    await expect(page.getByText("This browser is not keeping your games")).toHaveCount(name === "corrupt" ? 0 : 1);
  });
}

test("data from a newer version is left intact", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => localStorage.setItem("nimsum", "v=99&wonder=1"));
  await app.open("game=nim:2");
  await app.stone(1, 2).click();
  await app.shows({ winner: "you" });
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ nimsum: "v=99&wonder=1" });
});

test("version 1 of the stored data opens whole", async ({ app, page }) => {
  await app.open();
  const stored = "v=1&lang=zh-Hans&theme=dark&game=nim:2,6&seed=&rule=misere&opponent=clever&score-clever=3-5";
  await page.evaluate((stored) => localStorage.setItem("nimsum", stored), stored);
  await app.open();
  await app.shows({ position: "nim:2,6", rule: "misere" });
  await expect(page.getByRole("group", { name: "比分" })).toHaveText(/你3.*聪明5/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("two tabs add to one score", async ({ app, page, context }) => {
  await app.open("game=nim:2");
  const other = await context.newPage();
  await other.goto("./#game=nim:1");
  await other.locator('[data-take="1"]').click();
  await expect(page.getByRole("group", { name: "Score" })).toHaveText(/You1/);
  await app.stone(1, 2).click();
  await expect(other.getByRole("group", { name: "Score" })).toHaveText(/You2/);
});

test("my settings outlast the picker and a friend's link", async ({ app, page }) => {
  const mine = { position: /^nim:[3-9](,[3-9]){3}$/ };
  await app.open();
  await app.allSettings();
  await page.getByText("Exact sizes, ranges and seed").click();
  await page.getByLabel("Number of piles").fill("4");
  await page.getByLabel("Stones per pile").fill("3-9");
  await app.radio("At once").check();
  await app.button("Start").click();
  for (const card of [/^Flip Turn/, /^Nim Take/]) {
    await app.allGames();
    await app.button(card).click();
  }
  await app.shows(mine);
  await app.button("New game").click();
  await app.shows(mine);
  await app.open("game=nim:30,31&opponent=random");
  await app.button("Settings").click();
  await misere(page);
  await app.button("Start").click();
  await app.open();
  await app.shows({ ...mine, rule: "misere" });
  await expect(app.opponent).toHaveText("Perfect");
  await expect(page.locator("html")).toHaveAttribute("data-pace", "instant");
});

test("a team's name is kept as typed, even while the computer plays itself", async ({ app, page }) => {
  await app.open("game=nim:30000,30000&you=perfect&pace=instant");
  await app.press("a");
  const [first, second] = [1, 2].map((team) => page.getByRole("textbox", { name: `Name of team ${team}` }));
  await first.pressSequentially("*100% Maths* and Science", { delay: 20 });
  await second.fill("x".repeat(31));
  await expect(second).toHaveAccessibleDescription(/too long: the limit is 30/);
  await expect(second).toHaveValue("x".repeat(31));
  await second.fill("紅＆藍？");
  await app.open("game=nim:3&opponent=human&show=verdict");
  await expect(page.locator(".player")).toHaveText(["*100% Maths* and Science0", "紅＆藍？0"]);
  await expect(page.locator(".verdict strong").first()).toHaveText("*100% Maths* and Science");
});

test("what is being typed, and an open hint, outlast whatever else redraws the page", async ({
  app,
  page,
  context,
}) => {
  const other = await context.newPage();
  let themes = 0;
  const redraw = async () => {
    const theme = (themes += 1) % 2 ? "dark" : "light";
    await other.evaluate((theme) => localStorage.setItem("nimsum:theme", theme), theme);
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  };
  await other.goto("./icon.svg");
  for (const [link, label, text] of [
    ["game=nim:500,2", "How many to take from pile 1", "41"],
    ["view=lab", "Fold at", ""],
    ["view=worksheet", "Seed", "5b"],
  ]) {
    await app.open(link);
    await page.getByLabel(label).fill(text);
    await redraw();
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
  await app.open("game=nim:1,2");
  await app.button("Hint").click();
  await redraw();
  await expect(app.status).toContainText("Hint: Take 1 from pile 2");
});

test("the piles of a sum that begins with a pair can be stepped", async ({ app, page }) => {
  await app.open("game=ferguson+nim&piles=2&seed=1");
  await app.button("Settings").click();
  const piles = page.getByRole("slider", { name: "Piles" });
  await piles.fill("3");
  await page.locator(".stepper", { has: piles }).getByRole("button").last().click();
  await expect(piles).toHaveAttribute("aria-valuetext", "4");
});
