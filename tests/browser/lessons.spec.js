// Teach's ready lessons, on the projector and on paper.
import { readFileSync } from "node:fs";
import { hiddenBy, settled } from "./layout.js";
import { isLost } from "./oracle.js";
import { expect, test } from "./page.js";

const { plans } = JSON.parse(readFileSync("locales/en.json", "utf8"));
const words = (name) => plans[name].replaceAll("*", "");

/** The catalogue lists each lesson's steps after its title. */
const LESSONS = [];
for (const key of Object.keys(plans)) {
  if (key.endsWith("_title")) LESSONS.push({ plan: key.slice(0, -"_title".length), steps: [] });
  if (key.endsWith("_ask")) LESSONS.at(-1).steps.push(key.slice(0, -"_ask".length));
}

/** A question may come with an empty table for the class, and with nothing else. */
async function expectOnlyTheQuestion({ page, main }, step) {
  await expect(page.locator(".asked")).toHaveText(words(`${step}_ask`));
  await expect(page.locator(".answered")).toHaveText("");
  await expect(main).not.toHaveAttribute("data-outcome");
  await expect(page.locator(".piece.winning, .cell.win, .cell.loss, .aside:not(:has(.cell))")).toHaveCount(0);
  await expect(main).not.toContainText(words(`${step}_note`));
}

test("Teach offers three lessons, the keys and the single file", async ({ app, page }) => {
  await app.open("seed=1");
  await app.button("Teach").click();
  expect(LESSONS.map(({ plan }) => plan)).toEqual(["primary", "secondary", "course"]);
  await expect(page.locator(".plans h3")).toHaveText(LESSONS.map(({ plan }) => words(`${plan}_title`)));
  await expect(app.main).not.toContainText("PageDown");
  await app.button("Keys").click();
  await expect(page.getByRole("dialog")).toContainText("PageDown");
  await app.button("Close").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the single file" }).click(),
  ]);
  expect(readFileSync(await file.path()).equals(readFileSync("dist/nimsum.html"))).toBe(true);
});

for (const { plan, steps } of LESSONS) {
  test(`the ${plan} lesson runs by clicker alone, and reveals nothing with a question`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open("view=teach");
    await page
      .getByRole("region", { name: words(`${plan}_title`) })
      .getByRole("button", { name: "Start the lesson" })
      .click();
    for (const [index, step] of steps.entries()) {
      if (index > 0) await app.press("PageDown");
      await app.shows({ slide: index + 1, moves: 0 });
      await expectOnlyTheQuestion(app, step);
      for (let presses = 1; (await page.locator(".answered").textContent()) === ""; presses += 1) {
        await app.press("PageDown");
        await expect(page).toHaveURL(new RegExp(`reveal=${presses}`));
        // The address can change a frame before the page does.
        await settled(page);
      }
      await expect(page.locator(".answered")).toHaveText(words(`${step}_answer`));
      await expect(page.locator(".working")).toHaveCount(0);
      if (plan !== "course") await expect(app.main).not.toContainText("Grundy");
      await settled(page);
      expect.soft(await hiddenBy(page, "html, .room, .question"), step).toBeLessThanOrEqual(0);
      const { position, rule, outcome } = await app.main.evaluate((main) => ({ ...main.dataset }));
      // The oracle does not know Kayles.
      if (outcome && !position.includes("kayles"))
        await app.shows({ outcome: isLost(position, rule) ? "loss" : "win" });
    }

    // An extra press at either end does not leave the lesson.
    await app.press("PageDown");
    await expect(app.button("End the lesson")).toBeVisible();
    for (const step of [...steps.toReversed(), steps[0]]) {
      await app.press("PageUp");
      await expectOnlyTheQuestion(app, step);
    }
  });

  test(`the ${plan} plan prints with its notes, and fills 45 minutes`, async ({ app, page }) => {
    await app.open("view=teach");
    await page
      .getByRole("region", { name: words(`${plan}_title`) })
      .getByRole("button", { name: "Plan and notes" })
      .click();
    await page.evaluate(() => void (window.print = () => (window.printed = true)));
    await app.button("Print").click();
    expect(await page.evaluate(() => window.printed)).toBe(true);
    await page.emulateMedia({ media: "print" });
    const printed = (await app.main.innerText()).replace(/\s+/g, " ");
    for (const step of steps)
      for (const part of ["ask", "answer", "note"])
        expect(printed).toContain(words(`${step}_${part}`).replace(/\s/g, " "));
    await expect(page.getByRole("button")).toHaveCount(0);
    const spans = [...printed.matchAll(/minutes (\d+)–(\d+)/gi)];
    expect([...spans.map((span) => span[1]), "45"]).toEqual(["0", ...spans.map((span) => span[2])]);
  });
}

test("a volunteer plays during a step, whose answer puts the position back and outlasts a reload", async ({
  app,
  page,
}) => {
  await app.open("plan=primary&slide=7&pace=instant");
  await app.stone(1, 2).click();
  await app.shows({ position: "batnum:1-3:16" });
  await expectOnlyTheQuestion(app, "beat_owl");
  await app.press("PageDown");
  await app.shows({ position: "batnum:1-3:21" });
  await page.reload();
  await app.shows({ slide: 7, position: "batnum:1-3:21" });
  await expect(page.locator(".answered")).toHaveText(words("beat_owl_answer"));
});

test("on the projector, what was revealed of one game is hidden for the next", async ({ app, page }) => {
  for (const key of ["v", "m", "n"]) {
    await app.open("game=batnum:1-3:10&opponent=human&view=projector");
    await app.press("t", "r", "r");
    await expect(page.locator(".losing-list")).toContainText("0, 4, 8");
    await app.press("r");
    await expect(page.locator(".piece.winning")).toHaveCount(1);
    // Grundy values are shown only when their switch is on.
    await expect(app.main).not.toContainText(/Grundy value(?!s)/);
    await app.press(key);
    await expect(page.locator(".aside, .piece.winning"), key).toHaveCount(0);
    await expect(app.main).not.toHaveAttribute("data-outcome");
  }
});

const menu = (page) => page.locator(".teacher .commands button").filter({ visible: true });

async function command(app, name) {
  await app.page.locator(".teacher > summary").click();
  await menu(app.page).filter({ hasText: name }).click();
}

test("the menu has a few commands for what is on screen, and closes at a click outside", async ({ app, page }) => {
  for (const [link, commands] of [
    ["plan=primary&slide=2", ["Link for pupils", "Full screen", "Keys", "End the lesson"]],
    [
      "game=nim:3,4&moves=1-1,2-2&view=projector",
      ["Take back", "Reveal the next step", "New game", "Games", "Leave the projector view"],
    ],
  ]) {
    await app.open(link);
    await page.locator(".teacher > summary").click();
    await expect(menu(page)).toHaveText(commands);
    await page.mouse.click(1000, 400);
    await expect(menu(page)).toHaveCount(0);
  }
});

test("in a lesson, Take back and Forward a move go through the moves", async ({ app, page }) => {
  await app.open("plan=primary&slide=2");
  await app.stone(1, 3).click();
  await command(app, "Take back");
  await app.shows({ slide: 2, moves: 0 });
  await command(app, "Forward a move");
  await app.shows({ slide: 2, moves: 1 });
  await expect(page.locator(".answered")).toHaveText("");
});

test("the clicker lets a waiting computer move, works after a stray digit, and goes one step if held", async ({
  app,
  page,
}) => {
  await app.open("plan=primary&pace=step");
  await app.stone(1, 1).click();
  await expect(app.status).toContainText("ready to move");
  await app.press("PageDown");
  await app.shows({ moves: 2 });
  await expect(page.locator(".answered")).toHaveText("");

  await app.press("n", "2");
  await expect(page.locator("#typed-move")).toBeFocused();
  await app.press("PageDown");
  await expect(page.locator(".answered")).toHaveText(words("owl_answer"));
  await app.shows({ position: "batnum:1-3:12" });

  for (let repeats = 0; repeats < 6; repeats += 1) await page.keyboard.down("PageDown");
  await page.keyboard.up("PageDown");
  await app.shows({ slide: 2 });
  await expect(page.locator(".answered")).toHaveText("");
});

for (const { plan, steps } of LESSONS) {
  test(`the code on the first slide gives pupils each ${plan} question, and no answer`, async ({ app, another }) => {
    await app.open(`plan=${plan}`);
    await expect(app.page.locator(".joining .link")).toContainText(`#view=pupil&plan=${plan}`);
    const pupil = await another.device();
    await pupil.visit(await app.scan());
    for (const [index, step] of steps.entries()) {
      if (index > 0) await pupil.button("Next question").press("Enter");
      await pupil.shows({ slide: index + 1 });
      await pupil.press("r", "PageDown", "t");
      await expectOnlyTheQuestion(pupil, step);
      await expect(pupil.button(/Hint|Explain|Check|Teach|Reveal/)).toHaveCount(0);
    }
  });
}

test("a pupil plays alone or in pairs, and gets no review after a loss", async ({ app, page }) => {
  await app.open("view=pupil&plan=primary&slide=3&pace=instant");
  await app.stone(1, 1).click();
  await app.shows({ moves: 1, turn: "human" });
  await app.button("Undo").click();
  await app.button("Alone").click();
  await app.stone(1, 1).click();
  await app.shows({ winner: "computer" });
  await page.reload();
  await expect(page.locator(".ending button")).toHaveText(["Same game again"]);
  await app.button("Next question").click();
  await app.shows({ slide: 4 });
  await expect(app.button("Alone")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await app.shows({ slide: 3, winner: "computer" });
});

test("any game can be shared without its help", async ({ app, page, another }) => {
  await app.open("game=nim:1,1");
  await app.button("Share").click();
  await page.getByRole("switch", { name: "Allow hints and Explain" }).uncheck();
  const pupil = await another.device();
  await pupil.visit(`${await app.sharedLink()}&show=analysis&pace=instant`);
  await pupil.press("r");
  await pupil.stone(1, 1).click();
  await pupil.shows({ winner: "computer" });
  await expect(pupil.button(/Hint|Explain|Review/)).toHaveCount(0);
  await expect(pupil.page.locator(".aside, .offer")).toHaveCount(0);
});

test("a double click on a cell of the class's table marks it as losing", async ({ app, page }) => {
  await app.open("plan=primary&slide=6");
  await page.locator("#cell-4").dblclick();
  await expect(page.locator("#cell-4")).toHaveClass(/loss/);
});
