import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

test("a rule is built from plain choices, or typed, and a heap of it is played", async ({ app, page }) => {
  await app.open();
  await app.button("Lab").click();
  const [rule, finding] = [page.getByLabel("Rule", { exact: true }), page.locator(".finding")];
  await expect(finding).toContainText("Period 12, from heap 71 on");
  for (const column of ["May empty the heap", "May leave one heap", "May split it"]) await page.getByLabel(`Take 1: ${column}`).uncheck();
  await expect(rule).toHaveValue("0.07");
  await expect(finding).toContainText("Period 34");
  await rule.fill("0.19");
  await expect(rule).toHaveAccessibleDescription(/not an octal code/);
  await rule.fill("1, 3, 4");
  await expect(finding).toContainText("Period 7, from heap 0 on");
  await expect(rule).toHaveValue("1, 3, 4");
  await app.button("Heap 9: value 0").click();
  await app.shows({ position: "batnum:1,3,4:9", rule: "normal" });
  await page.goBack();
  await expect(rule).toHaveValue("1,3,4");
});

test("the strip folds at any width, the values download, and the link is shared", async ({ app, page, baseURL }) => {
  await app.open("lab=0.77");
  await page.getByLabel("Fold at").fill("7");
  await expect(page.locator(".cell-row:not(.offsets)").first().getByRole("button")).toHaveText(["0", "1", "2", "3", "1", "4", "3"]);
  await app.button("Fold at the period").click();
  const rows = await page.locator(".cell-row:not(.offsets)").evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("button")].map((cell) => cell.textContent).join()));
  expect(new Set(rows)).toEqual(new Set(["7,4,1,2,8,1,4,7,2,1,8,2"]));
  const download = page.waitForEvent("download");
  await app.button("Download CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8").trim().split("\n");
  expect([lines.length, lines[0], lines[12]]).toEqual([257, "heap,grundy", "11,6"]);
  await app.main.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveText(`${baseURL}#view=lab&lab=0.77&fold=12&first-heap=71&v=1`);
});

test("a million heaps prove the period of 0.16, and a slow run can be stopped and resumed", async ({ app, page }) => {
  await app.open("lab=0.16");
  await expect(page.locator(".finding")).toContainText("No period up to 256");
  await app.radio("1,048,576").check();
  await expect(page.locator(".finding")).toContainText("Period 149,459, from heap 105,351 on");
  await app.shows({ heaps: 1048576 });
  await app.button("0.007").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Stop").click();
  await expect(page.locator(".finding")).toContainText("No period up to");
  const reached = await app.state("heaps");
  await app.button("Go on").click();
  await expect.poll(async () => Number(await app.state("heaps"))).toBeGreaterThan(Number(reached));
});

test("a box of the builder keeps the focus while lines come and go", async ({ app, page }) => {
  await app.open("lab=0.77");
  const box = page.getByLabel("Take 3: May split it");
  await box.focus();
  for (const checked of [true, false, true]) {
    await app.press("Space");
    await expect(box).toBeChecked({ checked });
    await expect(box).toBeFocused();
  }
});
