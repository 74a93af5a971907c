// The page for programmers.
import { readFileSync } from "node:fs";
import { PHONE, expect, test, winningTake } from "./page.js";

/** Downloads the test input, and gives the piles of each case. */
async function downloadCases(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("a[data-tests]").click()]);
  const [count, ...lines] = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\n");
  const cases = lines.filter((_, index) => index % 2).map((line) => line.split(" ").map(Number));
  expect(cases).toHaveLength(Number(count));
  return cases;
}

const solve = (piles) => (piles.reduce((a, b) => a ^ b) ? winningTake(`nim:${piles}`).join(" ") : "lose");

test("Learn and Explain lead to it, and it shows the solutions' own files", async ({ app, page }) => {
  await app.open("game=batnum:1,3:9&show=analysis");
  await app.button("Write it as a program").click();
  await expect(app.radio(/One pile, fixed takes/)).toBeChecked();
  await page.goBack();
  await app.button("Learn").click();
  await app.button("Learn").click();
  await app.button(/^Write it as a program/).click();
  await expect(page.locator("#solution")).toBeHidden();
  await page.getByText("Solution", { exact: true }).click();
  for (const [language, file] of Object.entries({ C: "nim.c", Java: "Nim.java", Python: "nim.py", Rust: "nim.rs" })) {
    await app.radio(language).check();
    expect(await page.locator("#solution").textContent()).toBe(readFileSync(`solutions/${file}`, "utf8"));
  }
  await app.radio(/The last stone loses/).check();
  await expect(page.locator("#solution")).toBeHidden();
  await expect(page.locator("#solution")).toHaveText(readFileSync("solutions/misere.rs", "utf8"));
});

test("a second paste replaces the first output, and its verdict comes into view", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("view=code");
  const lines = (await downloadCases(page)).map(solve);
  for (const [output, mismatch] of [
    [lines.with(1, "lose"), 2],
    [lines, "none"],
  ]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), output.join("\n"));
    await page.locator("#answers").click();
    await app.press("ControlOrMeta+v");
    await app.shows({ mismatch });
    await expect(page.locator("#verdict")).toBeInViewport({ ratio: 0.9 });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("right output passes, and a wrong move is refuted on the board", async ({ app, page }) => {
    await app.open("view=code&pace=instant");
    const cases = await downloadCases(page);
    const lines = cases.map(solve);
    await page.locator("#answers").fill(lines.map((line, index) => `Case ${index + 1}: ${line}\r\n`).join("\n"));
    await app.shows({ mismatch: "none" });
    await expect(page.getByText(`All ${cases.length} answers are right.`)).toBeVisible();

    const wrong = cases.findIndex((piles) => String(piles) === "3,4,5");
    await page.locator("#answers").fill(lines.with(wrong, "1 3").join("\n"));
    await app.shows({ mismatch: wrong + 1 });
    await expect(app.main).toContainText("The computer replies “Take 1 from pile 3”");
    await expect(page.locator(".replay")).toHaveAttribute("data-position", "nim:0,4,4");
    await app.isAccessible();

    await app.button("Play this position").click();
    await app.shows({ position: "nim:3,4,5", turn: "human" });
    await page.goBack();
    await page.reload();
    await app.shows({ mismatch: wrong + 1 });
  });
});

test("too few or too many lines, and piles counted from 0, are named", async ({ app, page }) => {
  await app.open("view=code");
  const lines = (await downloadCases(page)).map(solve);
  for (const [output, message] of [
    [lines.slice(0, 20), "too few lines: 20 for"],
    [[...lines, "lose"], "too many lines"],
    [lines.map((line) => line.replace(/^\d+/, (pile) => pile - 1)), "the piles are counted from 0"],
    [["<b>Enter</b>", ...lines], "Line 1 is not an answer: “<b>Enter</b>”"],
  ]) {
    await page.locator("#answers").fill(output.join("\n"));
    await expect(app.alert).toContainText(message);
    await expect(app.main).not.toHaveAttribute("data-mismatch", "none");
  }
});

test("a file is read whether it is picked or dropped, and output stays with its own input", async ({ app, page }) => {
  await app.open("view=code&seed=42");
  const cases = await downloadCases(page);
  const output = cases.map(solve).join("\r\n");
  const buffer = Buffer.from(`\ufeff${output}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "output.txt", mimeType: "text/plain", buffer });
  await app.shows({ mismatch: "none" });

  await app.button("Another input").click();
  await expect(page.locator("#answers")).toHaveValue("");
  expect(await downloadCases(page)).not.toEqual(cases);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "output.txt"));
    return data;
  }, output);
  await page.locator("#answers").dispatchEvent("drop", { dataTransfer });
  await app.shows({ mismatch: /^\d+$/ });
  await expect(app.main).toContainText("right for the earlier input, nim-42.txt");
  await page.goBack();
  await app.shows({ mismatch: "none" });
  expect(await downloadCases(page)).toEqual(cases);
});
