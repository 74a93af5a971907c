// Starts Firefox and WebKit through WebDriver. Playwright can drive only its own builds of them.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { find } from "../browser/programs.js";
import { freePort } from "../server/process.js";

const firefox = find("firefox-esr", "firefox");
const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}`) : [];
const miniBrowser = libraries
  .flatMap((folder) =>
    ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map((name) => `${folder}/${name}/MiniBrowser`),
  )
  .find(existsSync);

/** For each engine: whether it is installed, the command of its driver, and what to ask that for. */
export const ENGINES = {
  Firefox: {
    isInstalled: firefox && find("geckodriver"),
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: miniBrowser && find("WebKitWebDriver") && find("xvfb-run"),
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser, args: ["--automation"] },
    },
  },
};

export async function launch({ command: [program, ...parts], capabilities }) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  // In its own process group, so that the X server and the browser stop with it.
  const child = spawn(program, [...parts, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stopDriver = () => process.kill(-child.pid);
  try {
    for (let tries = 0; tries < 300 && !(await fetch(`${address}/status`).catch(() => false)); tries += 1)
      await sleep(100);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    return { driver, stop: () => driver.quit().finally(stopDriver) };
  } catch (error) {
    stopDriver();
    throw error;
  }
}
