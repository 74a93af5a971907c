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
  await expect(app.main).toContainText("PageDown");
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
