import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

test("a rule is built from plain choices, or typed, and a heap of it is played", async ({ app, page }) => {
  await app.open();
  await app.button("Lab").click();
  const [rule, finding] = [page.getByLabel("Rule", { exact: true }), page.locator(".finding")];
  await expect(finding).toContainText("Period 12, from heap 71 on");
  for (const column of ["May empty the heap", "May leave one heap", "May split it"])
    await page.getByLabel(`Take 1: ${column}`).uncheck();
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
  await expect(page.locator(".cell-row:not(.offsets)").first().getByRole("button")).toHaveText([
    "0",
    "1",
    "2",
    "3",
    "1",
    "4",
    "3",
  ]);
  await app.button("Fold at the period").click();
  const rows = await page
    .locator(".cell-row:not(.offsets)")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("button")].map((cell) => cell.textContent).join()),
    );
  expect(new Set(rows)).toEqual(new Set(["7,4,1,2,8,1,4,7,2,1,8,2"]));
  const download = page.waitForEvent("download");
  await app.button("Download CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  expect([lines.length, lines[0], lines[12]]).toEqual([257, "heap,grundy", "11,6"]);
  await app.main.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveText(
    `${baseURL}#view=lab&lab=0.77&fold=12&first-heap=71&v=1`,
  );
});

test("a million heaps prove the period of 0.16, and a slow run can be stopped and resumed", async ({ app, page }) => {
  await app.open("lab=0.16");
  await expect(page.locator(".finding")).toContainText("No period up to 256");
  await app.radio("1,048,576").check();
  await expect(page.locator(".finding")).toContainText("Period 149,459, from heap 105,351 on");
  await app.shows({ heaps: 1048576 });
  await page.getByLabel("Pick a rule").selectOption("0.007");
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

test("the misère switch shows the quotient, which is shared, reloaded and played", async ({ app, page, baseURL }) => {
  await app.open("lab=0.77");
  await app.shows({ period: 12 });
  await expect(app.main).not.toHaveAttribute("data-quotient");
  await page.getByRole("switch", { name: /^Misère/ }).check();
  await page.reload();
  await app.shows({ quotient: 40, period: 12, heaps: 168 });
  await expect(page.locator(".finding")).toContainText("Order 40, with 9 losing elements. Period 12, from heap 71 on");
  const items = (name) => page.getByRole("list", { name }).getByRole("listitem");
  await expect(items("Generators")).toHaveText(
    [1, 2, 5, 9, 12, 25, 27].map((heap, index) => `${"abcdefg"[index]}: heap ${heap}`),
  );
  await expect(items("Losing elements")).toHaveCount(9);
  await expect(items("Relations")).toContainText(["a² = 1", "b³ = b"]);
  await expect(page.locator(".growth tr").nth(1).locator("td")).toHaveText(["2", "6", "12", "18", "24", "32", "40"]);
  const { name, bytes } = await app.download("Download CSV");
  expect([name, bytes.toString().split("\n")[21]]).toEqual(["nimsum-0.77-misere-heaps-0-to-167.csv", "20,ade,loss"]);

  await app.main.getByRole("button", { name: "Share" }).click();
  expect(await app.sharedLink()).toBe(`${baseURL}#view=lab&lab=0.77&rule=misere&v=1`);
  await app.button("Close").click();
  await app.button("Heap 9: element d, losing").click();
  await app.shows({ position: "kayles:9", rule: "misere" });
});

test("a partial quotient says how far it holds, and Stop works in the middle of a heap", async ({ app, page }) => {
  await app.open("lab=0.07&rule=misere");
  await expect(page.locator(".finding")).toContainText(/Order 638.*size 33 or less.*Heap 34 takes it past/);
  await expect(app.main).not.toHaveAttribute("data-quotient");
  await page.getByLabel("Pick a rule").selectOption("Grundy’s game");
  await expect(page.locator(".finding")).toContainText("Working on heap 29");
  await app.button("Stop").click();
  await expect(page.locator('.finding [aria-busy="false"]')).toContainText(/Order 48.*size 28 or less.*Stopped/);
  await page.getByLabel("Rule", { exact: true }).fill("0.123");
  await app.shows({ quotient: 20, period: 5 });
});

test("each rule in words is picked from the list, shared and played", async ({ app, page }) => {
  for (const [name, link, values, rule] of [
    ["Take a prime", "primes", "00112233", "Take a prime number"],
    ["Take a power of 2", "powers-of-2", "01201201", "1, 2, 4…"],
    ["Take a Fibonacci number", "fibonacci", "01230123", "Take a Fibonacci number"],
    ["Take an odd number", "odd", "01010101", "Take an odd number"],
    ["Take at most half", "half", "00102130", "Take at most half"],
    ["Take a divisor of the pile", "divisors", "01213121", "divides the pile"],
    ["0.(7)", "0.r7", "01234567", "1, 2, 3… anywhere"],
  ]) {
    await app.open("view=lab");
    await page.getByLabel("Pick a rule").selectOption(name);
    await app.main.getByRole("button", { name: "Share" }).click();
    const shared = await app.sharedLink();
    expect(shared).toContain(`lab=${link}&`);
    await app.visit(`${shared}&pace=instant`);
    await expect(page.locator(".cell-row").nth(1)).toContainText(values);
    await app.button("Play this rule").click();
    await app.shows({ position: new RegExp(`:${link}:`), turn: "human" });
    await expect(page.locator(".rule")).toContainText(rule);
    await page.locator(".room .piece[data-take], .room .skittle").last().click();
  }
});

test("sets are read as books write them, and other words get the forms that are read", async ({ app, page }) => {
  await app.open("view=lab");
  const rule = page.getByLabel("Rule", { exact: true });
  for (const [typed, read, period] of [
    ["S(1,3,4)", "1,3,4", 7],
    ["S={1,3,6}", "1,3,6", 9],
    ["1..6", "1-6", 7],
  ]) {
    await rule.fill(typed);
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(`Grundy values: ${read}`);
    await app.shows({ period });
  }
  await rule.fill("even numbers");
  await expect(rule).toHaveAccessibleDescription(/“even numbers” is not understood.*octal code.*primes/);
  await app.open("lab=chess");
  await expect(app.alert).toContainText(/“chess” is not understood.*primes/);
});

test("any heap is answered from a period, and without one the lab says why not", async ({ app, page }) => {
  await app.open("lab=1-6");
  const from = page.getByLabel("From heap");
  for (const typed of ["10^18", "1,000,000,000,000,000,000"]) {
    await from.fill(typed);
    await expect(page.locator(".first-heap")).toHaveText(`Heap 1,000,000,000,000,000,000: value ${10n ** 18n % 7n}`);
  }
  await from.fill("1000000000000000001");
  await expect(from).toHaveAccessibleDescription(/from 0 to 10\^18/);
  await app.open("lab=grundy&first-heap=1222");
  await expect(page.locator(".first-heap")).toContainText("Heap 1,222 is past those computed");
  await app.radio("4,096").check();
  await expect(page.locator(".first-heap")).toHaveText("Heap 1,222: value 0");
});

test("a misère CSV reaches the last heap on the screen", async ({ app, page }) => {
  await app.open("view=lab&lab=1,3,4&rule=misere");
  await app.shows({ period: 7 });
  const rows = async () => (await app.download("Download CSV")).bytes.toString().trim().split("\n").slice(1);
  expect(await rows()).toHaveLength(await page.locator(".cell").count());
  await page.locator("#first-heap").fill("7000000001");
  await expect(page.locator(".first-heap")).toContainText("7,000,000,001");
  expect((await rows())[0]).toMatch(/^7000000001,.+,loss$/);
});

test("a CSV fits Excel, has a short name, and says what it holds", async ({ app, page }) => {
  await app.open(`lab=${Array.from({ length: 1000 }, (_, index) => 2 * index + 1)}&heaps=1048576`);
  await app.shows({ heaps: 1048576 });
  const whole = await app.download("Download CSV");
  const lines = whole.bytes.toString().trim().split("\n");
  expect([whole.name, lines.length, lines.at(-1)]).toEqual([
    "nimsum-1,3,5,7,9,11,13,15,17,etc-heaps-1-to-1048575.csv",
    2 ** 20,
    "1048575,1",
  ]);

  await app.open("lab=0.007&heaps=1048576");
  await app.button("Stop").click();
  await expect(page.locator('.finding [aria-busy="false"]')).toBeVisible();
  expect((await app.download("Download CSV so far")).name).toBe(
    `nimsum-0.007-heaps-0-to-${(await app.state("heaps")) - 1}-partial.csv`,
  );
});

test("a rule under which few heaps have a move is dealt those", async ({ app }) => {
  await app.open("lab=0.1");
  await app.button("Play this rule").click();
  await app.shows({ position: /^octal:0.1:1(,1)+$/, turn: "human" });
});

test("Fold at stays clear while the values come", async ({ app, page }) => {
  await app.open("lab=0.007&heaps=1048576");
  await page.getByLabel("Fold at").click();
  await app.press("End", "Backspace", "Backspace");
  for (let replies = 0; replies < 3; replies += 1)
    await expect(app.main).not.toHaveAttribute("data-heaps", await app.state("heaps"));
  await expect(page.getByLabel("Fold at")).toHaveValue("");
});

test("only the lab loads its worker, ends it on leaving, and says so if it cannot be had", async ({ app, page }) => {
  let requests = 0;
  await page.route("**/worker-*", (route) => ((requests += 1), route.abort()));
  await app.open("game=kayles:100&rule=misere&show=analysis");
  await app.shows({ outcome: "win" });
  expect(requests).toBe(0);
  await app.button("Lab").click();
  await expect(app.alert).toContainText("could not be downloaded");
  await page.unrouteAll();
  await app.button("Try again").click();
  await app.shows({ period: 12 });
  expect(page.workers()).toHaveLength(1);
  await app.button("Play").click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that fails is told, and does not leave the lab computing for ever", async ({ page }) => {
  await page.route("**/worker-*.js", async (route) =>
    route.fulfill({ body: `${await (await route.fetch()).text()};throw new Error("broken");` }),
  );
  await page.goto("./#view=lab");
  await expect(page.locator(".failure .crash")).toBeVisible();
});
