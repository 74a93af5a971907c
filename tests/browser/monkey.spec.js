// A seeded monkey. For a long run: MONKEY_ACTIONS=20000 MONKEY_SEED=2 npx playwright test monkey
import { readFileSync } from "node:fs";
import { settled } from "./layout.js";
import { expect, test } from "./page.js";
import { FULL } from "./sampling.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? (FULL ? 2000 : 750));
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ROUND = 250;
const ACTIONS_PER_LINK = 5;

const ODD_POSITIONS = ["nim:500,2", "ferguson:300,4", "kayles:150", "wythoff:150,9", "nim:0", "nim:-1"];
const OPTIONS = [
  "",
  "",
  "",
  "rule=misere",
  "first=computer",
  "lang=zh-Hant",
  "lang=zh-Hans",
  "moves=1-1,1-1",
  "pace=step",
];
/** Routes that `view` alone does not reach. The golden links add those for a class. */
const ROUTES = [
  "lab=0.07&lab-rule=misere",
  "stage=19",
  "stage=45",
  "stage=56&view=projector",
  "stage=76",
  "view=teach&plan=secondary",
];

/** The values that a link key accepts. The page lists them when it refuses another, so a new one is never missed. */
async function valuesOf(app, key, example) {
  await app.open(`${key}=zzz`);
  const [, list] = (await app.alert.innerText()).match(/(?:The games are|is not one of) ([^.]+)\./);
  const values = list.split(/, | and | or /);
  expect(values, key).toContain(example);
  for (const value of values) expect(value, key).toMatch(/^[a-z-]+$/);
  return values;
}

/** What the monkey builds its links from. */
async function linkParts(app) {
  const pairs = async (key, example) => (await valuesOf(app, key, example)).map((value) => `${key}=${value}`);
  const lines = readFileSync("tests/golden-class-links.txt", "utf8").split("\n");
  const classLinks = lines.filter((line) => line && !line.startsWith("//")).map((line) => line.split(" | ")[0]);
  const tasks = classLinks.filter((link) => link.startsWith("assignment=")).map((link) => `${link}&task=2`);
  return {
    games: [...(await valuesOf(app, "game", "hackenbush")), ...ODD_POSITIONS],
    extras: [...OPTIONS, ...OPTIONS, ...(await pairs("opponent", "friend")), ...(await pairs("show", "analysis"))],
    routes: [
      ...(await pairs("view", "teach")),
      ...(await pairs("plan", "primary")),
      ...ROUTES,
      ...classLinks,
      ...tasks,
    ],
  };
}

/** Runs in the page, and gives it a `monkey(actions)` that throws if the page goes wrong. */
function install({ seed, games, extras, routes }) {
  const random = (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % below;
  const pick = (items) => items[random(items.length)];
  const tick = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
  const texts = [
    "1",
    "2",
    "7",
    "0",
    "-1",
    "99999999999",
    "3,4,5",
    "2-5",
    "0.137",
    "１２",
    "",
    "nim:2+flip:01",
    "1 1",
    "<b>",
    "12\t5\n7\t30",
  ];
  const keys = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Enter",
    "Escape",
    "PageUp",
    "PageDown",
    ..."12rtnvomswcegla+",
  ];
  const visible = (css) =>
    [...(document.querySelector("dialog") ?? document).querySelectorAll(css)].filter(
      (element) => element.getClientRects().length,
    );
  const press = (element) => {
    const pointerType = pick(["mouse", "mouse", "touch"]);
    for (const type of ["pointermove", "pointerdown"])
      element?.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType }));
    element?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  };
  const actions = [
    ...Array(8).fill(() => press(pick(visible('.piece[role="button"], .bar .primary')))),
    ...Array(5).fill(() =>
      press(
        pick(
          visible('button, [type="radio"], [type="checkbox"], summary, g[role="button"]').filter(
            (e) => !/CSV|1,048,576|file|檔案|文件/.test(e.parentElement.textContent),
          ),
        ),
      ),
    ),
    ...Array(4).fill(() =>
      (document.getElementById("table") ?? document.body).dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }),
      ),
    ),
    () => document.querySelector("dialog")?.close(),
    () => {
      const field = pick(visible('input:not([type="radio"], [type="checkbox"], [type="file"]), textarea'));
      if (!field) return;
      field.value = pick(texts);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      if (random(2)) field.form?.requestSubmit();
    },
    () =>
      (location.hash = `game=${random(4) ? pick(games) : `${pick(games)}+${pick(games)}`}&seed=${random(99)}&pace=instant&${pick(extras)}&${random(3) ? pick(extras) : pick(routes)}`),
  ];
  window.print = () => {};
  window.seen = new Set();

  window.monkey = async (count) => {
    for (let done = 0; done < count; done += 1) {
      pick(actions)();
      await tick();
      const { failure, pace } = document.documentElement.dataset;
      if (failure) throw new Error(`${failure} at ${location.hash}`);
      const state = () => document.querySelector("main")?.dataset ?? {};
      const moves = state().moves;
      const deadline = performance.now() + 20_000;
      while (
        pace === "instant" &&
        state().turn === "computer" &&
        state().moves === moves &&
        document.documentElement.dataset.pace === pace
      ) {
        if (performance.now() > deadline) throw new Error(`the computer is stuck at ${location.hash}`);
        await tick(2);
      }
      if (state().turn === "human" && !document.querySelector('#table [role="button"], #table input')) {
        await tick(100);
        if (state().turn === "human" && !document.querySelector('#table [role="button"], #table input'))
          throw new Error(`nothing to press at ${location.hash}`);
      }
      if (state().moves > 0) window.seen.add(state().position);
    }
  };
}

test("a monkey finds no panic, stuck turn, illegal position or leak", async ({ app, page, context }) => {
  test.setTimeout(120_000 + ACTIONS * 100);
  const parts = await linkParts(app);
  await app.watchMemory();
  await app.open("seed=1&pace=instant");
  await page.evaluate(install, { seed: SEED, ...parts });
  const [devtools, witness] = [await context.newCDPSession(page), await context.newPage()];
  await witness.goto("./#view=learn");
  await page.bringToFront();

  // Chance alone could miss some, so every game and route first gets a few actions.
  for (const link of [...parts.games.map((game) => `game=${game}`), ...parts.routes]) {
    await app.follow(`seed=${SEED}&pace=instant&${link}`);
    await settled(page);
    await page.evaluate((count) => window.monkey(count), ACTIONS_PER_LINK);
  }

  const memory = [];
  for (let done = 0; done < ACTIONS; done += ROUND) {
    await page.evaluate((count) => window.monkey(count), ROUND);
    // Opening a link plays every move again under the rules, so a second tab checks the first.
    await expect(async () => {
      const { position, moves, hash, isRefused } = await page.evaluate(() => ({
        ...document.querySelector("main").dataset,
        hash: location.hash,
        isRefused: Boolean(document.querySelector(".refusal")),
      }));
      if (moves === undefined || isRefused) return;
      await witness.goto(`./${hash}&pace=step`);
      await expect(witness.locator("main"), hash).toHaveAttribute("data-position", position, { timeout: 2000 });
    }).toPass({ timeout: 60_000 });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    memory.push({ script: usedSize, wasm: await app.memory() });
  }

  const positions = await page.evaluate(() => window.seen.size);
  const [halfway, last] = [memory[memory.length >> 1], memory.at(-1)];
  if (process.env.MONKEY_ACTIONS) console.log({ positions, first: memory[0], halfway, last });
  expect(positions).toBeGreaterThan(ACTIONS / 50);
  // Wasm memory never shrinks, so it stands at the peak: up to three searches of 40 MiB at once.
  expect(last.wasm).toBeLessThan(128 * 2 ** 20);
  expect(last.script).toBeLessThan(halfway.script * 1.5 + 2 ** 21);
});
