// Measures the lab in Chromium and natively, in alternating runs.
// `./x bench` runs it; docs/performance.md has the figures.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { finish, median, report, visit } from "./visit.js";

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

function nativeTime(job, rule, heaps) {
  const command = ["bench", "--quiet", "--no-default-features", "--bench", "lab", "--", job, rule, heaps];
  return Number(execFileSync("cargo", command));
}

report("processor", cpus()[0].model);
for (const [job, rule, heaps] of [
  ["values", "grundy", 2 ** 20],
  ["values", "0.6", 2 ** 20],
  ["values", "0.007", 2 ** 16],
  ["quotient", "0.77", 168],
  ["quotient", "0.07", 34],
]) {
  const runs = [];
  for (let run = 0; run < 5; run += 1) {
    // The page counts heaps from 0, and MisereQuotient::compute takes the last one.
    const native = nativeTime(job, rule, job === "quotient" ? heaps - 1 : heaps);
    const browser = await timeToResult(job === "quotient" ? `${rule}&rule=misere` : rule, heaps);
    runs.push({ native, browser, ratio: browser / native });
  }
  const [native, browser, ratio] = Object.keys(runs[0]).map((key) => median(runs.map((run) => run[key])));
  report(
    `lab: ${job} of ${rule}, ${heaps} heaps`,
    `native ${native.toFixed(0)} ms, browser ${browser.toFixed(0)} ms, ratio ${ratio.toFixed(2)}`,
  );
}

await finish();
