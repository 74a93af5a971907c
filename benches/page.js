// Measures loading and long work in Chromium. `./x bench` runs it; docs/performance.md has the figures.
import { finish, median, report, times, visit } from "./visit.js";

function watchLoading() {
  new MutationObserver(() => document.querySelector("main") && (window.playable ??= performance.now())).observe(
    document,
    { subtree: true, childList: true },
  );
}

function watchWork() {
  window.longest = 0;
  const noteTask = (entry) =>
    entry.startTime >= window.drawn && (window.longest = Math.max(window.longest, entry.duration));
  new PerformanceObserver((list) => list.getEntries().forEach(noteTask)).observe({ type: "longtask" });
  // Only the first file is loaded this way. It holds the memory.
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => (window.instance = await instantiate(...parts));
}

async function firstVisit(link) {
  const runs = [];
  for (let run = 0; run < 3; run += 1) {
    runs.push(
      await visit(link, { rate: 4, slowNetwork: true, prepare: watchLoading }, (page) =>
        page.evaluate(() => {
          const before = performance
            .getEntries()
            .filter((entry) => entry.encodedBodySize && entry.startTime < window.playable);
          return {
            ms: window.playable,
            shift: window.shift,
            bytes: before.reduce((total, entry) => total + entry.encodedBodySize, 0),
          };
        }),
      ),
    );
  }
  report(`first visit, ${link}: gzipped bytes before play`, runs[0].bytes);
  report("  playable after (1.6 Mbit/s, 150 ms, CPU ÷ 4)", `${median(runs.map((run) => run.ms)).toFixed(0)} ms`);
  report("  layout shift", runs[0].shift);
}

/** Follows `link` in a page that is already running, and waits for `done`. */
function work(name, link, done) {
  return visit("view=learn", { prepare: watchWork }, async (page) => {
    await page.waitForTimeout(500);
    const { ms, longest, megabytes } = await page.evaluate(
      async ([link, done]) => {
        const began = performance.now();
        // The first render of the new page is excluded, so main-thread blocks count from the next frame.
        addEventListener("hashchange", () =>
          requestAnimationFrame(() => setTimeout(() => (window.drawn = performance.now()))),
        );
        location.hash = link;
        while (!document.querySelector(done)) await new Promise((resolve) => setTimeout(resolve, 10));
        return {
          ms: performance.now() - began,
          longest: window.longest,
          megabytes: window.instance.exports.memory.buffer.byteLength / 2 ** 20,
        };
      },
      [link, done],
    );
    report(
      name,
      `${ms.toFixed(0)} ms, ${megabytes.toFixed(1)} MiB, longest block ${longest ? `${longest} ms` : "under 50 ms"}`,
    );
  });
}

for (const link of [
  "seed=42",
  "view=projector&lang=zh-Hant",
  "game=kayles",
  "view=code",
  "seed=42&show=analysis",
  "stage=1",
  "view=teach",
  "lab=0.77",
])
  await firstVisit(link);
for (const link of ["seed=42", "seed=42&show=analysis"]) {
  await visit(link, {}, async (page) => {
    for (const moves of [2, 4, 6]) {
      await page.locator('[data-take="2"]').first().click();
      await page.locator(`[data-moves="${moves}"]`).waitFor();
      await page.waitForTimeout(200);
    }
    report(`layout shift over three turns: ${link}`, (await page.evaluate(() => window.shift)).toFixed(4));
  });
}
for (const game of [
  "flip:11111/11111/11111/11111/11111",
  "kayles:1000",
  "octal:0.044:1000",
  "dawson:150",
  "batnum:squares:1000000",
]) {
  await work(`misère reply: ${game}`, `game=${game}&rule=misere&first=computer&pace=instant`, '[data-moves="1"]');
}
for (const piles of [3, 30]) await work(`growth: ${piles} piles`, `piles=${piles}&seed=1`, "[data-take]");
for (const moves of [300, 3000])
  await work(
    `growth: ${moves} moves in a link`,
    `game=nim:5000,5000&moves=${times(moves, "1-1")}`,
    `[data-moves="${moves}"]`,
  );
for (const count of [1, 8])
  await work(`growth: ${count} components`, `game=${times(count, "division:12,5/7,31").join("+")}`, ".tile");

await work(
  "growth: Kayles, 8,000 rows and 5,500 moves",
  `game=kayles:${times(8000, 1)}&opponent=human&moves=${Array.from({ length: 5500 }, (_, row) => `${row + 1}-1-0`)}`,
  '[data-moves="5500"]',
);

/** Watches for long tasks from the start of the page's load. */
const watchAllTasks = `window.drawn = 0; (${watchWork})()`;

/** The longest main-thread block while `game` opens, scrolls, takes a move and opens its editor. */
function longestBlocks(game) {
  return visit(`game=${game}&opponent=human`, { prepare: watchAllTasks }, async (page) => {
    const steps = {
      open: async () => {},
      scroll: () => page.locator("#table").evaluate((room) => room.scrollTo(0, room.scrollHeight / 2)),
      move: async () => {
        await page.locator("#table").focus();
        for (let presses = 0; presses < 6 && (await page.locator('[data-moves="0"]').count()); presses += 1)
          await page.keyboard.press("Enter");
        await page.locator('[data-moves="1"]').waitFor();
      },
      editor: async () => {
        await page.locator(".game-name").click();
        await page.locator(".cards.short .pick").last().click();
      },
    };
    const figures = {};
    for (const [step, take] of Object.entries(steps)) {
      await take();
      await page.waitForTimeout(1000);
      figures[step] = await page.evaluate(() => window.longest);
      await page.evaluate(() => (window.longest = 0));
    }
    await page.locator("#notation").waitFor();
    return figures;
  });
}

async function freeze(name, game) {
  const runs = [await longestBlocks(game), await longestBlocks(game), await longestBlocks(game)];
  const figures = Object.keys(runs[0]).map((step) => `${step} ${median(runs.map((run) => run[step])) || "<50"}`);
  report(`longest block in ms: ${name}`, `${figures.join(", ")}; worst ${Math.max(...runs.flatMap(Object.values))}`);
}

const eight = (game) => times(8, game).join("+");
const grid = (side, row) => times(side, row).join("/");
await freeze("8 × Kayles, 80 rows of 100", eight(`kayles:${times(80, 100)}`));
await freeze("Kayles, 8,000 rows", `kayles:${times(8000, 1)}`);
await freeze("3 × Kayles, 8,000 rows", times(3, `kayles:${times(8000, 1)}`).join("+"));
await freeze("8 × Nim, 32 piles of 100", eight(`nim:${times(32, 100)}`));
await freeze("8 × Division, 50×50", eight(`division:${grid(50, `${times(50, 6)}`)}`));
await freeze("8 × Flip, 16×16", eight(`flip:${grid(16, "1".repeat(16))}`));
await freeze("8 × Wythoff, 20 and 20", eight("wythoff:20,20"));

await visit("game=nim:31,31,31,31,31,31,31&opponent=human", {}, async (page) => {
  const gaps = [];
  for (let pile = 1; pile <= 7; pile += 1) {
    await page.locator(`[data-pile="${pile}"] [data-take="12"]`).click();
    gaps.push(
      ...(await page.evaluate(async () => {
        const frames = [await new Promise(requestAnimationFrame)];
        while (frames.at(-1) - frames[0] < 450) frames.push(await new Promise(requestAnimationFrame));
        return frames.slice(1).map((frame, index) => frame - frames[index]);
      })),
    );
  }
  const rate = (1000 * gaps.length) / gaps.reduce((total, gap) => total + gap);
  report(
    "frames a second while stones fly, 7 piles of 31",
    `${rate.toFixed(1)}, ${gaps.filter((gap) => gap > 25).length} of ${gaps.length} late`,
  );
});

/** The longest task from following `link` until the page has a match for `selector`. */
function longestTaskUntil(link, selector) {
  return visit(link, { prepare: watchAllTasks }, async (page) => {
    await page.locator(selector).first().waitFor();
    await page.waitForTimeout(500);
    return page.evaluate(() => window.longest);
  });
}

for (const [name, link, selector] of [
  ["a Nim link", "seed=42", "#table"],
  ["Wythoff with its table", "game=wythoff:20,20&show=table", ".outcomes"],
  [
    "3 × Kayles, 8,000 rows, explained",
    `game=${times(3, `kayles:${times(8000, 1)}`).join("+")}&show=analysis`,
    ".verdict",
  ],
  ["8 worksheets of 40 bushes", "view=worksheet&game=hackenbush&seed=1&count=40&versions=8&level=4", ".paper.key"],
  ["a task with a pile of a million squares", "assignment=60e97617_h_q.batnum:squares:1000000&task=1", "#table"],
]) {
  const tasks = [];
  for (let run = 0; run < 3; run += 1) tasks.push(await longestTaskUntil(link, selector));
  report(`${name}: the longest task`, `${median(tasks)} ms`);
}

await finish();
