// Measures loading and long work in Chromium. `./x bench` runs it; docs/performance.md has the figures.
import { finish, median, report, times, visit } from "./visit.js";

function watchLoading() {
  new MutationObserver(() => document.querySelector("[data-take]") && (window.playable ??= performance.now())).observe(document, { subtree: true, childList: true });
}

function watchWork() {
  window.longest = 0;
  const noteTask = (entry) => entry.startTime > window.drawn && (window.longest = Math.max(window.longest, entry.duration));
  new PerformanceObserver((list) => list.getEntries().forEach(noteTask)).observe({ type: "longtask" });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => (window.instance = await instantiate(...parts));
}

async function firstVisit(link) {
  const runs = [];
  for (let run = 0; run < 3; run += 1) {
    runs.push(await visit(link, { rate: 4, slowNetwork: true, prepare: watchLoading }, (page) => page.evaluate(() => {
      const before = performance.getEntries().filter((entry) => entry.encodedBodySize && entry.startTime < window.playable);
      return { ms: window.playable, shift: window.shift, bytes: before.reduce((total, entry) => total + entry.encodedBodySize, 0) };
    })));
  }
  report(`first visit, ${link}: gzipped bytes before play`, runs[0].bytes);
  report("  playable after (1.6 Mbit/s, 150 ms, CPU ÷ 4)", `${median(runs.map((run) => run.ms)).toFixed(0)} ms`);
  report("  layout shift", runs[0].shift);
}

/** Follows `link` in a page that is already running, and waits for `done`. */
function work(name, link, done) {
  return visit("view=learn", { prepare: watchWork }, async (page) => {
    await page.waitForTimeout(500);
    const { ms, longest, megabytes } = await page.evaluate(async ([link, done]) => {
      const began = performance.now();
      // The first drawing of the new page is not the work, so blocks count from the frame after it.
      addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(() => (window.drawn = performance.now()))));
      location.hash = link;
      while (!document.querySelector(done)) await new Promise((resolve) => setTimeout(resolve, 10));
      return { ms: performance.now() - began, longest: window.longest, megabytes: window.instance.exports.memory.buffer.byteLength / 2 ** 20 };
    }, [link, done]);
    report(name, `${ms.toFixed(0)} ms, ${megabytes.toFixed(1)} MiB, longest block ${longest ? `${longest} ms` : "under 50 ms"}`);
  });
}

await firstVisit("lang=en");
await firstVisit("view=projector&show=analysis&lang=zh-Hant");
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
for (const [rule, heaps] of [["grundy", 2 ** 20], ["0.6", 2 ** 20], ["0.16", 2 ** 19], ["0.007", 2 ** 16]]) {
  await work(`lab: ${heaps} values of ${rule}`, `lab=${rule}&heaps=${heaps}`, `[data-heaps="${heaps}"] [aria-busy="false"]`);
}
for (const game of ["flip:1111/1111/1111/1111", "flip:11111/11111/11111/11111/11111", "kayles:90", "batnum:squares:1000000"]) {
  await work(`misère reply: ${game}`, `game=${game}&rule=misere&first=computer&pace=instant`, '[data-moves="1"]');
}
for (const piles of [3, 30]) await work(`growth: ${piles} piles`, `piles=${piles}&seed=1`, "[data-take]");
for (const moves of [300, 3000]) await work(`growth: ${moves} moves in a link`, `game=nim:5000,5000&moves=${times(moves, "1-1")}`, `[data-moves="${moves}"]`);
for (const count of [1, 8]) await work(`growth: ${count} components`, `game=${times(count, "division:12,5/7,31").join("+")}`, ".tile");

await work("growth: Kayles, 8,000 rows and 5,500 moves", `game=kayles:${times(8000, 1)}&opponent=human&moves=${Array.from({ length: 5500 }, (_, row) => `${row + 1}-1-0`)}`, '[data-moves="5500"]');

await finish();
