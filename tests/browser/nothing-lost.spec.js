// Work is never dropped silently, and no score or grade is wrong. The reducer's tests cover more cases of each.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, test, winningTake } from "./page.js";

const checksum = (text) => crc32(text).toString(16).padStart(8, "0");
const assignment = (tasks) => `assignment=${checksum(tasks)}_${tasks}`;

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

const load = (page, text) =>
  page
    .getByLabel("Load a file")
    .setInputFiles({ name: "nimsum.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("what the last release stored opens whole", async ({ app, page }) => {
  await app.store(JSON.parse(readFileSync("tests/fixtures/storage-v2.json", "utf8")));
  await app.open("game=nim:5&lang=en");
  await app.shows({ score: "4-15" });
  await app.button("My games").click();
  await expect(page.locator(".games li")).toHaveCount(3);
  expect(await page.evaluate(() => localStorage.nimsum)).toBe("v=3");
});

test("thousands of games are loaded into full storage, listed in pages, and saved again", async ({ app, page }) => {
  await page.addInitScript(fillStorage);
  await app.open("game=nim:3");
  await app.button("My games").click();
  const game = (_, id) => `game:${id} ${id + 1} counts perfect,you,counts game=nim:2&seed=s${id}&moves=1-2`;
  await load(page, ["nimsum v=3", ...Array.from({ length: 3000 }, game), "end"].join("\n"));
  await expect(page.locator(".backup")).toContainText("with 3,000 games");
  await expect(page.locator(".games li")).toHaveCount(20);
  await app.button("Show older games").click();
  await expect(page.locator(".games li")).toHaveCount(40);
  await expect(app.alert).toContainText("not keeping your games");
  await app.press("Escape");
  const { bytes } = await app.download("Save to a file");
  expect(bytes.toString().match(/^game:/gm)).toHaveLength(3000);
});

test("full storage is announced wherever work is being done", async ({ app, page }) => {
  await page.addInitScript(fillStorage);
  for (const [link, message] of [
    ["game=nim:5,5", "not keeping your games"],
    ["stage=1", "not keeping your games"],
    [`${assignment("h_q.nim:3")}&task=1`, "not saving your work"],
  ]) {
    await app.open(link);
    await expect(app.alert).toHaveCount(0);
    await app.stone(1, 3).click();
    await expect(app.alert).toContainText(message);
  }
  await app.isAccessible();
  await app.button("Dismiss").click();
  await expect(app.alert).toHaveCount(0);
});

test("the browser is asked to keep the storage once there is work in it", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => Boolean((window.requests += 1));
  });
  await app.open("game=nim:5,5&opponent=human");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await app.stone(1, 1).click();
  await app.stone(1, 1).click();
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test("a long table of grades is shown in pages", async ({ app, page }) => {
  const tasks = "h_q.nim:3,4,5";
  const handIn = (_, index) => {
    // These are valid names in base 32.
    const work = `if${"abcdefghijklmnop"[index % 16]}g${"cegikmoqsuwy246a"[index >> 4]}.m1-2`;
    return `handin=${work}.${checksum(`${work}.${checksum(tasks)}`)}&${assignment(tasks)}`;
  };
  await app.open("view=marks");
  await page.locator("#hand-ins").fill(Array.from({ length: 240 }, handIn).join("\n"));
  await page.locator(".pasting .primary").click();
  await expect(page.locator(".marks-table tbody tr")).toHaveCount(200);
  await app.button(/^Show more/).click();
  await expect(page.locator(".marks-table tbody tr")).toHaveCount(240);
});

test("a drawing in the editor survives Back, a press outside and a reload", async ({ app, page }) => {
  const notation = page.locator("#notation");
  await app.open("game=hackenbush:0-1");
  await app.press("e");
  await app.button("Grow a branch").click();
  const drawn = await notation.inputValue();
  expect(drawn).not.toBe("hackenbush:0-1");
  for (const leave of [() => page.goBack(), () => page.mouse.click(2, 2)]) {
    await leave();
    await expect(notation).toHaveCount(0);
    await app.press("e");
    await expect(notation).toHaveValue(drawn);
  }
  await page.reload();
  await expect(notation).toHaveValue(drawn);
  await app.button("Use the current game instead").click();
  await expect(notation).toHaveValue("hackenbush:0-1");
});

test("closing Settings drops no change", async ({ app, page }) => {
  await app.open("seed=1&rule=normal");
  await app.button("Settings").click();
  await app.radio("Loses (misère)").check();
  await app.radio("Dark").check();
  await expect(page.getByText("Saved for your next game")).toBeVisible();
  await app.button("Close").click();
  await app.button("New game").click();
  await app.shows({ rule: "misere" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a move that the solver cannot judge is not called wrong", async ({ app }) => {
  await app.open(`${assignment("h_qm.graph:1-2,1-3,3-4,4-2,4-5,5-2:1+nim:2000,2000")}&task=1`);
  await app.button(/^Node 1/).click();
  await app.button(/Move from 1 to 3/).click();
  await expect(app.status).toContainText("cannot work out whether that wins");
  await app.button("Try again").click();
  await app.shows({ turn: "human" });
});

test("a task with slow values shows progress, and then opens", async ({ app, page }) => {
  await app.open(assignment(`h${"_q.batnum:squares:1000000".repeat(5)}`));
  await app.signIn("Ann");
  await expect(page.locator(".tasks li")).toHaveCount(5);
  await app.button("Start").click();
  await expect(page.locator("main progress")).toBeVisible();
  await expect(app.main).toHaveAttribute("data-position", "batnum:squares:1000000", { timeout: 60_000 });
});

test("the longest worksheet is rendered in steps, and can be printed once it is whole", async ({ app, page }) => {
  await app.open("view=worksheet&game=hackenbush&seed=1&count=40&versions=8&level=4");
  await expect(app.button("Print")).toBeDisabled();
  await expect(app.button("Print")).toBeEnabled({ timeout: 60_000 });
  await expect(page.locator(".problems li")).toHaveCount(320);
  await expect(page.locator(".paper.key")).toHaveCount(8);
});

test("a challenge that is won after an undo is shown as a retry", async ({ app, page }) => {
  await app.open("game=nim:1,2&seed=7&sender=ifxg4&beat=2-1,1-1,2-1&pace=instant");
  await app.stone(2, 2).click();
  await app.shows({ winner: "computer" });
  await app.button("Undo").click();
  await app.playOut((position) => app.stone(...winningTake(position)).click());
  await expect(page.locator(".ending tr").first()).toContainText("on a retry");
});

test("each saved file has its type, and long work posts no number", async ({ app, page }) => {
  await page.addInitScript(() => {
    const [create, post] = [URL.createObjectURL, MessagePort.prototype.postMessage];
    Object.assign(window, { types: [], posted: new Set() });
    URL.createObjectURL = (blob) => (window.types.push(blob.type), create(blob));
    MessagePort.prototype.postMessage = function (message) {
      window.posted.add(message);
      post.call(this, message);
    };
  });
  const lastType = () => page.evaluate(() => window.types.at(-1));
  await app.open("view=lab");
  await app.shows({ heaps: 256 });
  await app.download(/CSV/);
  expect(await lastType()).toMatch(/^text\/csv/);

  await app.follow("game=batnum:squares:300000&show=verdict");
  await app.shows({ outcome: /win|loss/ });
  expect(await page.evaluate(() => [...window.posted])).toEqual([null]);
  await app.button("Share").click();
  await app.radio(/picture/i).check();
  await app.download(/SVG/);
  expect(await lastType()).toBe("image/svg+xml");
});
