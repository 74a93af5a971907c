// Measures the lab in Chromium. `./x bench` runs it; docs/performance.md has the figures.
import { finish, report, visit } from "./visit.js";

/** From following `link`, in a lab whose worker is running, to the finished page. */
function timeToResult(link, heaps) {
  return visit("lab=1", {}, async (page) => {
    await page.locator("[data-period]").waitFor();
    return page.evaluate(
      async ([link, heaps]) => {
        const began = performance.now();
        location.hash = `lab=${link}&heaps=${heaps}`;
        while (!document.querySelector(`[data-heaps="${heaps}"] [aria-busy="false"]`))
          await new Promise((resolve) => setTimeout(resolve, 10));
        return performance.now() - began;
      },
      [link, heaps],
    );
  });
}

for (const [link, heaps] of [
  ["grundy", 2 ** 20],
  ["0.6", 2 ** 20],
  ["0.007", 2 ** 16],
  ["0.77&rule=misere", 168],
  ["0.07&rule=misere", 34],
]) {
  const runs = [await timeToResult(link, heaps), await timeToResult(link, heaps), await timeToResult(link, heaps)];
  report(`lab: ${heaps} heaps of ${link}`, `${Math.min(...runs).toFixed(0)} ms`);
}

await finish();
