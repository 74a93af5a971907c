import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/programs.js";

const port = Number(process.env.TEST_PORT ?? 8431);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Only the offline tests enable the service worker. It would hide the requests that other tests intercept.
    serviceWorkers: "block",
    actionTimeout: 15_000,
    launchOptions,
  },
  webServer: { command: `node tests/browser/server.js dist ${port}`, port },
});
