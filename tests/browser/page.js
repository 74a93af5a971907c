// What the tests share: a page that fails on any uncaught error, and short ways to drive it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import jsQR from "jsqr";
import { PNG } from "pngjs";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The addresses of the wasm: of its first file, and of the parts that load on demand. */
export const FIRST_FILE = /\/nimsum-\w+\.wasm$/;
export const PART_FILES = /\/(split|chunk)_[\w-]+\.wasm$/;

class App {
  constructor(page) {
    this.page = page;
    this.main = page.locator("main");
    this.table = page.locator("#table");
    this.status = page.locator(".status [role=status]");
    this.opponent = page.locator('.player[data-seat="computer"] .name');
    this.alert = page.getByRole("alert").filter({ visible: true });
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`./#${fragment}`);
    await this.main.waitFor();
  }

  /** Loads a whole link, as someone else has sent it. */
  async visit(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.main.waitFor();
  }

  /** Puts items into the storage of the site, for the next time that it is opened. */
  async store(items) {
    await this.page.goto("./icon.svg");
    await this.page.evaluate((items) => void Object.assign(localStorage, items), items);
  }

  /** Changes only the fragment, as following a link in an open tab does. */
  follow(fragment) {
    return this.page.evaluate((fragment) => (location.hash = fragment), fragment);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Presses one of the buttons under More. */
  async more(name) {
    await this.button("More").click();
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** Opens Settings, with its rarer part unfolded. */
  async allSettings() {
    await this.button("Settings").click();
    await this.page.getByText("More settings").click();
  }

  /** Opens the picker, with the rarer games unfolded. */
  async allGames() {
    await this.button(/choose another game/).click();
    await this.page.getByText("More games", { exact: true }).click();
  }

  /** Answers an assignment's first question. */
  async signIn(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("That’s me").click();
  }

  /** The link in the open dialog. */
  sharedLink() {
    return this.page.getByRole("textbox", { name: "Link", exact: true }).textContent();
  }

  /** What a camera reads from the QR code on the screen. */
  async scan() {
    const { data, width, height } = PNG.sync.read(await this.page.screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }

  /** Presses a button, and gives the file that it saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: typeof name === "string" });
  }

  stone(pile, take) {
    return this.page.locator(`[data-pile="${pile}"] [data-take="${take}"]`);
  }

  state(name) {
    return this.main.getAttribute(`data-${name}`);
  }

  /** Waits for each `data-` attribute of `<main>` to have its value. */
  async shows(state) {
    for (const [name, value] of Object.entries(state)) {
      await expect(this.main).toHaveAttribute(`data-${name}`, value instanceof RegExp ? value : String(value));
    }
  }

  /** Waits until the page has its parts and has finished computing. */
  async isIdle() {
    await this.main.waitFor();
    await expect(this.page.locator('.downloading, .working, [aria-busy="true"]')).toHaveCount(0);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab until `locator` has the focus. */
  async tabTo(locator) {
    for (let presses = 0; presses < 150; presses += 1) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await this.press("Tab");
    }
    throw new Error(`Tab never reaches ${locator}`);
  }

  /** Calls `move` on each of the person's turns, until the game ends. */
  async playOut(move) {
    for (;;) {
      await this.shows({ turn: /human|none/ });
      if ((await this.state("turn")) === "none") return;
      const before = await this.state("moves");
      await move(await this.state("position"));
      await expect(this.main).not.toHaveAttribute("data-moves", before);
    }
  }

  /** Call before opening the page, to be able to ask for `memory`. */
  watchMemory() {
    return this.page.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...parts) => (window.instance = await instantiate(...parts));
    });
  }

  /** The wasm's bytes of memory. It never shrinks, so this is the peak. */
  memory() {
    return this.page.evaluate(() => window.instance.exports.memory.buffer.byteLength);
  }

  async axeFindings() {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const violations = await this.page.evaluate(
      async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
      tags,
    );
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }

  async isAccessible() {
    expect(await this.axeFindings()).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}

function watched(page, errors) {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.text().startsWith("panicked") && errors.push(message.text()));
  return new App(page);
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    await use(watched(page, errors));
    expect(errors).toEqual([]);
  },

  /** `another.tab()` shares the storage of `app`, and `another.device()` has its own. */
  another: async ({ browser, context }, use) => {
    const [errors, devices] = [[], []];
    await use({
      tab: async () => watched(await context.newPage(), errors),
      async device(options) {
        const device = await browser.newContext(options);
        devices.push(device);
        return watched(await device.newPage(), errors);
      },
    });
    for (const device of devices) await device.close();
    expect(errors).toEqual([]);
  },
});

/** The winning `[pile, take]` in a position of normal Nim, by Bouton's rule. */
export function winningTake(position) {
  const piles = position.slice("nim:".length).split(",").map(Number);
  const sum = piles.reduce((xor, pile) => xor ^ pile);
  const index = piles.findIndex((pile) => (pile ^ sum) < pile);
  return [index + 1, piles[index] - (piles[index] ^ sum)];
}
