// Measures the time from an input to the next paint. `./x bench` runs it; docs/performance.md has the figures.
import { finish, median, report, times, visit } from "./visit.js";

/** Event Timing comes in steps of 8 ms, and does not report what is quicker than this. */
const QUICKEST_MS = 16;
/** How long a hand holds a button, a key or the glass. */
const HELD_MS = 100;

function watchInputs() {
  Object.assign(window, { delays: [], analysed: [] });
  new PerformanceObserver((list) => window.delays.push(...list.getEntries().map((entry) => entry.duration))).observe({ type: "event", durationThreshold: 16 });
  // The analysis follows a move, and is done with it when the outcome is no longer pending.
  let pressed;
  for (const type of ["click", "keydown"]) addEventListener(type, (event) => (pressed = event.timeStamp), true);
  const noteAnalysis = () => requestAnimationFrame(() => setTimeout(() => window.analysed.push(performance.now() - pressed)));
  const onOutcome = ([{ target }]) => pressed && target.dataset.outcome !== "pending" && noteAnalysis();
  new MutationObserver(onOutcome).observe(document, { subtree: true, attributeFilter: ["data-outcome"] });
}

const centre = (page, target) => page.evaluate((target) => {
  const { x, y, width, height } = document.querySelector(target).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}, target);

// An input is its kind, and the way to make it.
const point = (target) => ["pointing", async (page) => page.mouse.move(...await centre(page, target))];
const click = (target) => [point(target), ["click", async (page) => {
  await page.mouse.down();
  await page.waitForTimeout(HELD_MS);
  await page.mouse.up();
}]];
const tap = (target) => ["tap", async (page, devtools) => {
  const [x, y] = await centre(page, target);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(HELD_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}];
const key = (name) => ["key", (page) => page.keyboard.press(name, { delay: HELD_MS })];

/** Makes `inputs`, which play `moves` moves. Each counts as its slowest event, such as the press or the release. */
function inputToPaint({ name, link, aim }, moves, inputs) {
  const options = { rate: 4, hasTouch: inputs[0][0] === "tap", prepare: watchInputs };
  return visit(`${link}&opponent=human`, options, async (page, devtools) => {
    if (inputs[0][0] === "key") await page.evaluate(() => document.querySelector("#table").focus());
    await page.waitForTimeout(2500);
    const byKind = {};
    for (const [kind, make] of inputs) {
      await make(page, devtools);
      await page.waitForTimeout(600);
      (byKind[kind] ??= []).push(Math.max(QUICKEST_MS, ...await page.evaluate(() => window.delays.splice(0))));
    }
    await page.locator(`[data-moves="${moves}"]`).waitFor();
    const { shift, analysed } = await page.evaluate(() => ({ shift: window.shift, analysed: window.analysed }));
    for (const [kind, delays] of Object.entries(byKind)) {
      const inTime = delays.filter((delay) => delay <= aim).length;
      report(`input to paint, CPU ÷ 4: ${name}, ${kind}`, `median ${median(delays)} ms, worst ${Math.max(...delays)} ms, ${inTime} of ${delays.length} within ${aim} ms, shift ${shift.toFixed(4)}`);
    }
    if (analysed.length) report("  and to the frame in which the analysis has followed", `median ${median(analysed).toFixed(0)} ms`);
  });
}

const nim = { name: "7 piles of 31, analysis open", link: "game=nim:31,31,31,31,31,31,31&show=analysis", aim: 50 };
const stones = times(4, [1, 2, 3, 4, 5, 6, 7].map((pile) => `[data-pile="${pile}"] [data-take="2"]`));
await inputToPaint(nim, 28, stones.flatMap(click));
await inputToPaint(nim, 14, stones.slice(0, 14).flatMap((stone) => [tap(stone), tap(stone)]));
await inputToPaint(nim, 7, times(7, ["ArrowLeft", "ArrowDown", "ArrowLeft", "Enter"]).map(key));

const division = { name: "50×50 Division", link: "game=division&piles=50&stones=50&seed=1", aim: 100 };
const steps = times(7, ['.tile[role="button"]', ".chip", ".bar .primary"]);
await inputToPaint(division, 7, steps.flatMap(click));
await inputToPaint(division, 7, steps.map(tap));
await inputToPaint(division, 4, times(4, ["ArrowDown", "ArrowDown", "Enter", "Enter", "Enter"]).map(key));

await finish();
