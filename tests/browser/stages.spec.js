// Opens every stage on a small phone, and clears stages by clicks. Each answer and refutation is checked by brute force.
import { hiddenBy, layoutFaults, settled } from "./layout.js";
import { afterCut, isLost, numbersOf, options, pairsOf, value } from "./oracle.js";
import { expect, test } from "./page.js";
import { FULL } from "./sampling.js";

const CHAPTERS = [
  [1, 7],
  [8, 16],
  [17, 23],
  [24, 31],
  [32, 38],
  [39, 45],
  [46, 53],
  [54, 61],
  [62, 68],
  [69, 77],
  [78, 82],
  [83, 87],
  [88, 91],
  [92, 95],
  [96, 100],
  [101, 104],
  [105, 108],
  [109, 112],
];
/** The stages that a sampled run clears: one or more of each chapter, game and kind of task. */
const SAMPLE = [1, 7, 13, 19, 29, 34, 43, 49, 55, 64, 71, 75, 79, 85, 90, 93, 96, 98, 99, 101, 105, 109];
const isPlayed = (stage) => FULL || SAMPLE.includes(stage);
/** The buttons for "the player to move wins" and "loses". */
const ANSWERS = {
  choose: ["I start", "Computer starts"],
  sort: ["I can win", "It’s a trap"],
  slip: ["A slip", "Good move"],
};

test.use({ viewport: { width: 375, height: 553 } });

const changed = (olds, news) => [...olds].flatMap((old, at) => (old === news[at] ? [] : [at]));
const numbers = (bodies) => bodies.map((body) => numbersOf(body.replaceAll("/", ",")));

async function take(board, bodies) {
  const [olds, news] = numbers(bodies);
  for (const at of changed(olds, news))
    await board.locator(`[data-pile="${at + 1}"] [data-take="${olds[at] - news[at]}"]`).click();
}

/** Presses the coins from the right. Of a run, only the ends are pressed. */
const turn = (pick) => async (board, bodies) => {
  for (const at of pick(changed(...bodies).reverse())) await board.locator(".coin").nth(at).click();
};

/** For each game, the clicks that lead from the first of two `bodies` of its notation to the second. */
const CLICKS = {
  nim: take,
  batnum: take,
  moore: take,
  turtles: turn((coins) => coins),
  mock: turn((coins) => coins),
  ruler: turn((run) => new Set([run[0], run.at(-1)])),
  fibonacci: (board, bodies) =>
    take(
      board,
      bodies.map((body) => body.split(",")[0]),
    ),
  async flip(board, bodies) {
    for (const at of changed(...bodies.map((body) => body.replaceAll("/", ""))).reverse())
      await board.locator(".disc").nth(at).click();
  },
  async division(board, bodies) {
    const [olds, news] = numbers(bodies);
    for (const at of changed(olds, news)) {
      await board.locator(".tile").nth(at).click();
      await board.page().locator(".chip").getByText(String(news[at]), { exact: true }).click();
    }
  },
  chomp(board, bodies) {
    const [olds, news] = numbers(bodies);
    const [row] = changed(olds, news);
    return board.getByLabel(`Bite at row ${row + 1}, column ${(news[row] ?? 0) + 1}`).click();
  },
  staircase(board, bodies) {
    const [olds, news] = numbers(bodies);
    const step = changed(olds, news).at(-1);
    return board.getByLabel(`Move ${olds[step] - news[step]} down from step ${step + 1}`).click();
  },
  hackenbush(board, [before, after]) {
    const edge = pairsOf(before).findLast((_, index) => afterCut(before, index) === after);
    return board
      .getByLabel(`Cut ${Math.min(...edge)}–${Math.max(...edge)}`)
      .last()
      .click();
  },
  async graph(board, bodies) {
    const [olds, news] = numbers(bodies);
    const [token] = changed(olds, news);
    await board.getByLabel(`Node ${olds[token]},`).click();
    await board.getByLabel(`Move from ${olds[token]} to ${news[token]}`).click();
  },
  async lasker(board, bodies) {
    const [olds, news] = numbers(bodies);
    const [pile] = changed(olds, news);
    await board
      .locator(`[data-pile="${pile + 1}"] .stone`)
      .nth(news[pile])
      .click();
    if (news[pile] > 0)
      await board
        .page()
        .locator(".chip")
        .getByText(news.length > olds.length ? "Split" : "Take")
        .click();
  },
};

/** Clicks the move that leads from one position to the other. */
async function move(app, from, to) {
  const [index] = changed(from.split("+"), to.split("+"));
  const games = [from, to].map((position) => position.split("+")[index].split(":"));
  await CLICKS[games[0][0]](
    app.table.locator(".rows").nth(index),
    games.map((words) => words.at(-1)),
  );
  // A move that could take in more waits to be confirmed.
  if (await app.button("Confirm").count()) await app.button("Confirm").click();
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

/** The moves must be legal and reach the end, and the side that is winning at the start must stay winning. */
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
    if (task === "value" && label !== "0")
      expect(positions[0]).toBe(/^nim:[\d,]+$/.test(position) ? `${position},${label}` : `${position}+nim:${label}`);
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
  await move(
    app,
    position,
    next.find((option) => isLost(option, rule)),
  );
  await expect(app.main).not.toHaveAttribute("data-position", position);
}

async function expectUsable(page, stage) {
  await settled(page);
  expect(await page.evaluate(layoutFaults, 0), `stage ${stage}`).toEqual([]);
  expect(await hiddenBy(page, "html, .room, .aid"), `stage ${stage}`).toBeLessThanOrEqual(0);
  expect((await page.locator(".room").boundingBox()).height, `stage ${stage}`).toBeGreaterThanOrEqual(84);
}

for (const [first, last] of CHAPTERS) {
  test(`stages ${first} to ${last} fit, and are cleared by clicks`, async ({ app, page }) => {
    test.slow();
    // A match is dealt at random, and the tallest bushes have to scroll on this screen. This fixes the deal.
    await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
    await app.open(`stage=${first}&pace=instant`);
    await page.evaluate(() => {
      const main = document.querySelector("main");
      new MutationObserver(() => window.positions?.push(main.dataset.position)).observe(main, {
        attributeFilter: ["data-position"],
      });
    });
    const stages = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    for (const stage of stages) {
      // After a stage that was played, its Next button has led here.
      if (stage > first && !isPlayed(stage - 1)) await app.follow(`stage=${stage}&pace=instant`);
      await app.shows({ stage });
      await expectUsable(page, stage);
      if (!isPlayed(stage)) continue;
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
    await expect(page.locator(".stop.cleared")).toHaveCount(stages.filter(isPlayed).length);
    await expect(page.locator(".stop")).toHaveCount(CHAPTERS.at(-1)[1]);
  });
}
