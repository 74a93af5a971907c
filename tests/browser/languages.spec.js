import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";
import { addPseudoLanguage, pseudo, release } from "./releases.js";
import { serve } from "./server.js";

test("a language is added by one file and one line, and leaves no word in English", async ({ app, page }, info) => {
  const { play, loader } = JSON.parse(readFileSync("locales/en.json", "utf8"));
  expect(pseudo(play.not_certain).length).toBeGreaterThanOrEqual(1.4 * play.not_certain.length);
  const site = await serve({ folder: release(info.outputPath("site"), addPseudoLanguage) });
  await page.goto(`${site.url}#game=nim:1,2`);
  await app.button("Settings").click();
  await app.radio("Pséüdö").check();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(pseudo(play.settings));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  await expect(page.locator(".failure .download")).toHaveText(pseudo(loader.loader_download));

  for (const [link, ...keys] of [
    ["game=nim:11,10,7&show=analysis", "l"],
    ["game=kayles:5+flip:01/11+division:12+ferguson:3,4&show=values", "g", "Enter"],
    ["game=nim:1,2&moves=2-2,1-1&show=review", "a"],
    ["game=octal:0.137:5&show=graph"],
    ["view=learn"],
    ["stage=41"],
    ["view=worksheet"],
    ["view=lab"],
    ["lab=0.77&lab-rule=misere"],
    ["view=teach&plan=course"],
    ["view=marks"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${link}&seed=1`);
    await app.isIdle();
    await app.press(...keys);
    await expect(page.getByRole("dialog")).toHaveCount(keys.length ? 1 : 0);
    await app.isIdle();
    const words = (await page.locator("body").innerText()).match(/\p{L}{3,}/gu);
    expect(words.length).toBeGreaterThan(20);
    const isName = (word) => ["Nimsum", "nim"].includes(word) || link.includes(`${word}:`);
    // A quotient's elements are products of generators, such as `abc`, in every language.
    const isElement = (word) => link.includes("lab-rule=misere") && /^a?b?c?d?e?f?g?$/.test(word);
    const english = words.filter((word) => /[aeiou]/.test(word) && !isName(word) && !isElement(word));
    expect(english, link).toEqual([]);
  }
  site.stop();
});

test("a visitor downloads only their own language, and another when they choose it", async ({ app, page }) => {
  const catalogues = [];
  page.on("request", (request) => catalogues.push(...(request.url().match(/[\w-]+(?=-\w+\.json$)/) ?? [])));
  await app.open("game=nim:1,2&lang=zh-TW");
  expect(catalogues).toEqual(["zh-Hant"]);
  await app.button("設定").click();
  await page.route("**/*.json", (route) => route.abort());
  await app.radio("English").check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("無法下載這個語言");
  await page.unroute("**/*.json");
  await page.getByRole("dialog").getByRole("button", { name: "再試一次" }).click();
  await app.press("Escape");
  await expect(page.getByRole("group", { name: /^Pile/ }).first()).toHaveAccessibleName("Pile 1: 1 stone");
  await expect(page.getByRole("group", { name: /^Pile/ }).last()).toHaveAccessibleName("Pile 2: 2 stones");
});
