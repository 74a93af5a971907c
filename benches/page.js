// Measures the release in Chromium. `./x bench` runs it; docs/performance.md has the figures.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/programs.js";
import { serve } from "../tests/browser/server.js";

const site = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);
const report = (name, figure) => console.log(name.padEnd(64), figure);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs `measure` on a first visit to `link`, with the CPU slowed `rate` times. */
async function visit(link, { rate = 1, slowNetwork = false }, measure) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  if (slowNetwork) await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  await page.addInitScript(() => {
    Object.assign(window, { shift: 0, longest: 0, delays: [], analysed: [] });
    const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
    watch("layout-shift", (entry) => (window.shift += entry.hadRecentInput ? 0 : entry.value));
    watch("longtask", (entry) => entry.startTime > window.drawn && (window.longest = Math.max(window.longest, entry.duration)));
    new MutationObserver(() => document.querySelector("[data-take]") && (window.playable ??= performance.now())).observe(document, { subtree: true, childList: true });
    // Event Timing: from an input to the next paint, in steps of 8 ms. Quicker ones are not reported.
    const noteClick = (entry) => entry.name === "click" && window.delays.push(entry.duration);
    new PerformanceObserver((list) => list.getEntries().forEach(noteClick)).observe({ type: "event", durationThreshold: 16 });
    // The analysis follows a move, and is done with it when the outcome is no longer pending.
    let clicked;
    addEventListener("click", (event) => (clicked = event.timeStamp), true);
    const noteAnalysis = () => requestAnimationFrame(() => setTimeout(() => window.analysed.push(performance.now() - clicked)));
    const onOutcome = ([{ target }]) => clicked && target.dataset.outcome !== "pending" && noteAnalysis();
    new MutationObserver(onOutcome).observe(document, { subtree: true, attributeFilter: ["data-outcome"] });
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => (window.instance = await instantiate(...parts));
  });
  await page.goto(`${site.url}#${link}`);
  await page.locator("main").waitFor();
  const result = await measure(page);
  await context.close();
  return result;
}

async function firstVisit() {
  const runs = [];
  for (let run = 0; run < 3; run += 1) {
    runs.push(await visit("", { rate: 4, slowNetwork: true }, (page) => page.evaluate(() => {
      const before = performance.getEntries().filter((entry) => entry.encodedBodySize && entry.startTime < window.playable);
      return { ms: window.playable, shift: window.shift, bytes: before.reduce((total, entry) => total + entry.encodedBodySize, 0) };
    })));
  }
  report("first visit: gzipped bytes before play", runs[0].bytes);
  report("first visit: playable after (1.6 Mbit/s, 150 ms, CPU ÷ 4)", `${median(runs.map((run) => run.ms)).toFixed(0)} ms`);
  report("first visit: layout shift", runs[0].shift);
}

function inputToPaint(name, link, targets) {
  return visit(`${link}&opponent=human`, { rate: 4 }, async (page) => {
    await page.waitForTimeout(2500);
    for (const target of targets) {
      // Pointing is an input of its own, so the page is left to settle before the click.
      const box = await page.evaluate((target) => document.querySelector(target).getBoundingClientRect().toJSON(), target);
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(400);
      await page.mouse.down();
      await page.waitForTimeout(100);
      await page.mouse.up();
      await page.waitForTimeout(700);
    }
    const { slow, shift, analysed } = await page.evaluate(() => ({ slow: window.delays, shift: window.shift, analysed: window.analysed }));
    const delays = targets.map((_, index) => slow[index] ?? 16);
    report(`input to paint, CPU ÷ 4: ${name}`, `median ${median(delays).toFixed(0)} ms, worst ${Math.max(...delays).toFixed(0)} ms, shift ${shift.toFixed(4)}`);
    if (analysed.length) report("  and to the frame in which the analysis has followed", `median ${median(analysed).toFixed(0)} ms`);
  });
}

/** Follows `link` in a page that is already running, and waits for `done`. */
function work(name, link, done) {
  return visit("view=learn", {}, async (page) => {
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

const times = (count, items) => Array.from({ length: count }, () => items).flat();
await firstVisit();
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
await inputToPaint("7 piles of 31, analysis open", "game=nim:31,31,31,31,31,31,31&show=analysis", times(4, [1, 2, 3, 4, 5, 6, 7].map((pile) => `[data-pile="${pile}"] [data-take="2"]`)));
await inputToPaint("50×50 Division", "game=division&piles=50&stones=50&seed=1", times(7, ['.tile[role="button"]', ".chip", ".bar .primary"]));
for (const [rule, heaps] of [["grundy", 2 ** 20], ["0.6", 2 ** 20], ["0.16", 2 ** 19], ["0.007", 2 ** 16]]) {
  await work(`lab: ${heaps} values of ${rule}`, `lab=${rule}&heaps=${heaps}`, `[data-heaps="${heaps}"] [aria-busy="false"]`);
}
for (const game of ["flip:1111/1111/1111/1111", "flip:11111/11111/11111/11111/11111", "kayles:90", "batnum:squares:1000000"]) {
  await work(`misère reply: ${game}`, `game=${game}&rule=misere&first=computer&pace=instant`, '[data-moves="1"]');
}
for (const piles of [3, 30]) await work(`growth: ${piles} piles`, `piles=${piles}&seed=1`, "[data-take]");
for (const moves of [300, 3000]) await work(`growth: ${moves} moves in a link`, `game=nim:5000,5000&moves=${times(moves, "1-1")}`, `[data-moves="${moves}"]`);
for (const count of [1, 8]) await work(`growth: ${count} components`, `game=${times(count, "division:12,5/7,31").join("+")}`, ".tile");

await browser.close();
site.stop();
