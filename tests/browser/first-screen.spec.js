// The first game, which is in the HTML before the wasm arrives.
// static/first-screen.html is a copy of what the app renders. `./x first-screen` writes it, by running the first test.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { settled } from "./layout.js";
import { FIRST_FILE, PHONE, expect, test } from "./page.js";

const FILE = "static/first-screen.html";
const TAGS = readdirSync("locales").flatMap((name) => name.match(/^(.*)\.json$/)?.[1] ?? []);

/** Runs in the page. Returns the app's markup, with links for the stones and nothing that needs the app. */
function withoutApp(live) {
  const app = live.cloneNode(true);
  const retag = (element, tag, attributes) => {
    const other = Object.assign(document.createElement(tag), { className: element.className });
    for (const [name, value] of Object.entries(attributes)) other.setAttribute(name, value);
    other.append(...element.childNodes);
    element.replaceWith(other);
  };
  const main = app.querySelector("main");
  for (const stone of app.querySelectorAll("[data-take]")) {
    const [pile, take] = [stone.closest("[data-pile]").dataset.pile, stone.dataset.take];
    const href = `#game=${main.dataset.position}&moves=${pile}-${take}`;
    retag(stone, "a", { href, "aria-label": stone.ariaLabel, "data-take": take });
  }
  retag(app.querySelector(".invitation"), "a", { href: "#stage=1" });
  retag(app.querySelector(".room"), "div", {});
  retag(app.querySelector(".status p"), "p", {});
  retag(main, "div", {});
  for (const button of app.querySelectorAll("button")) Object.assign(button, { inert: true, ariaHidden: "true" });
  for (const element of app.querySelectorAll("[id], .unseen")) element.remove();
  // Yew keeps attributes in no fixed order.
  for (const element of app.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes].sort((a, b) => a.name.localeCompare(b.name))) {
      element.removeAttribute(name);
      element.setAttribute(name, value);
    }
  }
  return app.innerHTML;
}

test("the first screen in the HTML is what the app renders", async ({ app, page }) => {
  const parts = ["<!-- Generated from the app by `./x first-screen`. -->"];
  for (const tag of TAGS) {
    await app.open(`lang=${tag}`);
    const markup = await page.locator("#app").evaluate(withoutApp);
    parts.push(
      tag === "en"
        ? `<div id="first-screen" lang="en">${markup}</div>`
        : `<template lang="${tag}">${markup}</template>`,
    );
  }
  const html = `${parts.join("\n")}\n`;
  if (process.env.WRITE_FIRST_SCREEN) writeFileSync(FILE, html);
  expect(readFileSync(FILE, "utf8"), "Run ./x first-screen").toBe(html);
});

/** Opens the page, and returns a function that lets the wasm through. */
async function openWithoutWasm(page, fragment = "") {
  const download = new Promise((hold) => page.route(FIRST_FILE, hold));
  await page.goto(`./${fragment}`, { waitUntil: "domcontentloaded" });
  return async () => (await download).continue();
}

for (const [width, height, tag] of [
  [390, 720, "en"],
  [320, 568, "zh-Hant"],
  [740, 360, "zh-Hans"],
  [1366, 768, "en"],
]) {
  test(`nothing moves when the app takes over, at ${width}×${height} in ${tag}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const release = await openWithoutWasm(page, `#lang=${tag}`);
    const boxes = async () => {
      await settled(page);
      const parts = page.locator("#app").locator("[data-take], h1, .invitation, button").filter({ visible: true });
      return parts.evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()]));
    };
    const before = await boxes();
    expect(before.length).toBeGreaterThan(15);
    await release();
    await app.shows({ position: "nim:3,5,7", rule: "normal" });
    expect(await boxes()).toEqual(before);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first stone that is tapped before the wasm arrives is played", async ({ app, page }) => {
    const release = await openWithoutWasm(page, "#lang=zh-Hant");
    await app.stone(2, 3).tap();
    await app.stone(3, 7).tap();
    await expect(page.locator(".loading")).toBeVisible();
    await release();
    await app.shows({ moves: 2, rule: "normal", turn: "human" });
    await expect(page).toHaveURL(/game=nim:3,5,7.*moves=2-3,.*lang=zh-Hant/);
  });
});

test("a visitor with settings of their own is not shown another game first", async ({ app, page }) => {
  await app.store({ nimsum: "v=3", "nimsum:usual-game": "kayles" });
  const release = await openWithoutWasm(page);
  await expect(page.locator(".loading")).toBeVisible();
  await expect(app.stone(1, 1)).toHaveCount(0);
  await release();
  await app.shows({ position: /^kayles/ });
});
