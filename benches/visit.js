// What the benchmarks of the page share: a browser, a first visit, and a line of the report.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/programs.js";
import { serve } from "../tests/browser/server.js";

const site = await serve({ folder: "dist" });
const browser = await chromium.launch(launchOptions);

export const report = (name, figure) => console.log(name.padEnd(64), figure);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const times = (count, items) => Array.from({ length: count }, () => items).flat();

/** Runs `measure` on a first visit to `link`, with the CPU slowed `rate` times. `prepare` runs in the page first. */
export async function visit(link, { rate = 1, slowNetwork = false, hasTouch = false, prepare }, measure) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    hasTouch,
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  if (slowNetwork)
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
  await page.addInitScript(() => {
    window.shift = 0;
    const noteShift = (entry) => (window.shift += entry.hadRecentInput ? 0 : entry.value);
    new PerformanceObserver((list) => list.getEntries().forEach(noteShift)).observe({
      type: "layout-shift",
      buffered: true,
    });
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${site.url}#${link}`);
  await page.locator("main").waitFor();
  const result = await measure(page, devtools);
  await context.close();
  return result;
}

export async function finish() {
  await browser.close();
  site.stop();
}
