import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of `names` that is on the PATH. */
export function find(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's Chromium, as a headless shell if possible, which halves the time of most tests. Without one, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? find("chromium-headless-shell", "chromium", "chromium-browser"),
};
