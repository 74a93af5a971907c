// Clears every stage by clicks on a small phone. Each answer and each refutation is held to brute force.
import { hiddenBy, layoutFaults, settled } from "./layout.js";
import { isLost, numbersOf, options, value } from "./oracle.js";
import { expect, test } from "./page.js";

const CHAPTERS = [[1, 7], [8, 16], [17, 23], [24, 31], [32, 38], [39, 45], [46, 53], [54, 61], [62, 68], [69, 77]];
/** The buttons for "the player to move wins" and "loses". */
const ANSWERS = { choose: ["I start", "Computer starts"], sort: ["I can win", "It’s a trap"], slip: ["A slip", "Good move"] };

test.use({ viewport: { width: 375, height: 553 } });

/** Clicks the move that leads from one position to the other. */
async function move(app, from, to) {
  const index = from.split("+").findIndex((game, at) => game !== to.split("+")[at]);
  const [before, after] = [from, to].map((position) => position.split("+")[index].split(":").at(-1));
  const board = app.table.locator(".rows").nth(index);
  const changed = (olds, news) => olds.flatMap((old, at) => (old === news[at] ? [] : [at]));
  if (from.startsWith("flip")) {
    const faces = [before, after].map((body) => [...body.replaceAll("/", "")]);
    for (const at of changed(...faces).reverse()) await board.locator(".disc").nth(at).click();
    return;
  }
  const [olds, news] = [before, after].map((body) => numbersOf(body.replaceAll("/", ",")));
  for (const at of changed(olds, news)) {
    if (!from.startsWith("division")) return board.locator(`[data-pile="${at + 1}"] [data-take="${olds[at] - news[at]}"]`).click();
    await board.locator(".tile").nth(at).click();
    await app.page.locator(".chip").getByText(String(news[at]), { exact: true }).click();
  }
  await app.button("Confirm").click();
}

/** Makes a wrong try, and gives the positions that the board then goes through. */
async function refutationOf(app, tryWrongly) {
  const asked = await app.state("position");
  await app.page.evaluate(() => (window.positions = []));
  await tryWrongly();
  await app.shows({ turn: "none" });
  const positions = await app.page.evaluate(() => window.positions);
  const said = await app.status.innerText();
  expect(await app.state("cleared")).toBeNull();
  await app.button("Try again").click();
  await app.shows({ position: asked, turn: "human" });
  return { positions, said };
}

/** The line must be legal and whole, and the side that holds the win at its start must never let go. */
function expectPlayedOut(line, rule, isLostAtFirst) {
  line.forEach((position, moves) => {
    expect(isLost(position, rule), line.join(" ")).toBe(isLostAtFirst === (moves % 2 === 0));
    if (moves > 0) expect(options(line[moves - 1])).toContain(position);
  });
  expect(options(line.at(-1))).toEqual([]);
}

async function answer(app, { task, position, rule }) {
  const lost = isLost(position, rule);
  const labels = ANSWERS[task] ?? ["0", "1", "2", "3", "4"];
  const right = task === "value" ? String(value(position)) : labels[Number(lost)];
  for (const label of labels.filter((label) => label !== right)) {
    const { positions, said } = await refutationOf(app, () => app.button(label).click());
    // A wrong value is refuted by a win in the sum with a pile of that size.
    if (task === "value" && label !== "0") expect(positions[0]).toBe(/^nim:[\d,]+$/.test(position) ? `${position},${label}` : `${position}+nim:${label}`);
    else positions.unshift(position);
    expectPlayedOut(positions, rule, task !== "value" && lost);
    expect(said.includes("The computer won"), said).toBe(task !== "slip" || lost);
  }
  await app.button(right).click();
}

async function play(app, { task, position, rule }) {
  const next = options(position);
  const wrong = next.find((option) => !isLost(option, rule));
  if (wrong && task !== "match") {
    const { positions, said } = await refutationOf(app, () => move(app, position, wrong));
    expect(positions[0]).toBe(wrong);
    expectPlayedOut(positions, rule, false);
    expect(said).toContain("The computer won");
  }
  await move(app, position, next.find((option) => isLost(option, rule)));
  await expect(app.main).not.toHaveAttribute("data-position", position);
}

async function expectUsable(page, stage) {
  await settled(page);
  expect(await page.evaluate(layoutFaults, 0), `stage ${stage}`).toEqual([]);
  expect(await hiddenBy(page, "html, .room, .aid"), `stage ${stage}`).toBeLessThanOrEqual(0);
  expect((await page.locator(".room").boundingBox()).height, `stage ${stage}`).toBeGreaterThanOrEqual(84);
}

for (const [first, last] of CHAPTERS) {
  test(`stages ${first} to ${last} are cleared by clicks`, async ({ app, page }) => {
    test.slow();
    await app.open(`stage=${first}&pace=instant`);
    await page.evaluate(() => {
      const main = document.querySelector("main");
      new MutationObserver(() => window.positions?.push(main.dataset.position)).observe(main, { attributeFilter: ["data-position"] });
    });
    for (let stage = first; stage <= last; stage += 1) {
      await app.shows({ stage });
      await expectUsable(page, stage);
      for (;;) {
        await app.shows({ turn: /human|none/ });
        const state = await app.main.evaluate((main) => ({ ...main.dataset }));
        if (state.cleared) break;
        if (state.turn === "none") await app.button("Next").click();
        else await ((await page.locator(".answer").count()) ? answer : play)(app, state);
      }
      await page.locator(".answers .primary").click();
    }
    await app.open("view=learn");
    await expect(page.locator(".stop.cleared")).toHaveCount(last - first + 1);
    await expect(page.locator(".stop")).toHaveCount(CHAPTERS.at(-1)[1]);
  });
}
