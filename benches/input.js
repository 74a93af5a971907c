// Measures the time from an input to the next paint. `./x bench` runs it; docs/performance.md has the figures.
import { finish, median, report, times, visit } from "./visit.js";

/** How long a mouse button, key or touch is held down. */
const HELD_MS = 100;

/** Event Timing comes in steps of 8 ms, and leaves out what is quicker than 16. */
const ms = (delay) => (delay ? `${delay.toFixed(0)} ms` : "under 16 ms");

function watchInputs() {
  window.delays = [];
  new PerformanceObserver((list) => window.delays.push(...list.getEntries().map((entry) => entry.duration))).observe({
    type: "event",
    durationThreshold: 16,
  });
}

const centre = (page, target) =>
  page.evaluate((target) => {
    const { x, y, width, height } = document.querySelector(target).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, target);

const point = (target) => ({
  kind: "pointing",
  make: async (page) => page.mouse.move(...(await centre(page, target))),
});
const key = (name) => ({ kind: "key", make: (page) => page.keyboard.press(name, { delay: HELD_MS }) });

function click(target) {
  const make = async (page) => {
    await page.mouse.down();
    await page.waitForTimeout(HELD_MS);
    await page.mouse.up();
  };
  return [point(target), { kind: "click", make }];
}

function tap(target) {
  const make = async (page, devtools) => {
    const [x, y] = await centre(page, target);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(HELD_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  return { kind: "tap", make };
}

/** Makes `inputs`, which must play `moves` moves. Each counts as its slowest event, such as the press or the release. */
function inputToPaint({ name, link, aim }, moves, inputs) {
  const uses = (kind) => inputs.some((input) => input.kind === kind);
  return visit(
    `${link}&opponent=human`,
    { rate: 4, hasTouch: uses("tap"), prepare: watchInputs },
    async (page, devtools) => {
      if (uses("key")) await page.evaluate(() => document.querySelector("#table").focus());
      await page.waitForTimeout(2500);
      const byKind = {};
      let played = 0;
      for (const { kind, make } of inputs) {
        await make(page, devtools);
        await page.waitForTimeout(600);
        const [delays, now] = await page.evaluate(() => [
          window.delays.splice(0),
          Number(document.querySelector("main").dataset.moves),
        ]);
        (byKind[now > played ? `${kind} that moves` : kind] ??= []).push(Math.max(0, ...delays));
        played = now;
      }
      if (played !== moves) throw new Error(`${name}: ${played} moves were made, not ${moves}`);
      if (!Object.values(byKind).flat().some(Boolean)) throw new Error("The browser reported no Event Timing");
      for (const [kind, delays] of Object.entries(byKind)) {
        const inTime = delays.filter((delay) => delay <= aim).length;
        report(
          `CPU ÷ 4: ${name}, ${kind}`,
          `median ${ms(median(delays))}, worst ${ms(Math.max(...delays))}, ${inTime} of ${delays.length} within ${aim} ms`,
        );
      }
      const shift = await page.evaluate(() => window.shift);
      // Browsers do not count a shift in the half second after a press.
      if (uses("pointing")) report("  layout shift from pointing", shift.toFixed(4));
    },
  );
}

const nim = { name: "7 piles of 31, analysis open", link: "game=nim:31,31,31,31,31,31,31&show=analysis", aim: 100 };
const stones = times(
  4,
  [1, 2, 3, 4, 5, 6, 7].map((pile) => `[data-pile="${pile}"] [data-take="2"]`),
);
await inputToPaint(nim, 28, stones.flatMap(click));
await inputToPaint(
  nim,
  28,
  stones.flatMap((stone) => [tap(stone), tap(stone)]),
);
await inputToPaint(nim, 14, times(14, ["End", "ArrowLeft", "Enter"]).map(key));

const division = { name: "50×50 Division", link: "game=division&piles=50&stones=50&seed=1", aim: 100 };
const steps = times(7, ['.tile[role="button"]', ".chip", ".bar .primary"]);
await inputToPaint(division, 7, steps.flatMap(click));
await inputToPaint(division, 7, steps.map(tap));
await inputToPaint(division, 7, times(7, ["ArrowDown", "ArrowDown", "Enter", "Enter", "Enter"]).map(key));

await finish();
