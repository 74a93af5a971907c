// Measures how long a class's hand-ins take to become a table. `./x bench` runs it; docs/performance.md has the figures.
import { crc32 } from "node:zlib";
import { finish, median, report, visit } from "./visit.js";

const PUPILS = 200;
const checksum = (text) => crc32(text).toString(16).padStart(8, "0");

/** Ten problems, each won only by making its piles equal, and two games of taking 1 to 3. */
const larger = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
const collection = ["h", ...larger.map((pile) => `q.nim:9,${pile}`), "p.batnum:1-3:21", "c.batnum:1-3:30"].join("_");

/** Each pupil slips in a way of their own, so that few attempts are alike. */
function work(pupil) {
  const slips = (task) =>
    [pupil % 9, Math.floor(pupil / 9) % 9, task % 9]
      .slice(0, 1 + ((pupil + task) % 3))
      .map((take) => `m1-${take + 1}t`)
      .join("");
  const problems = larger.map((pile, task) => `${slips(task)}m2-${pile - 9}`);
  // From a multiple of 4, Perfect takes 1.
  return [...problems, `m1-1${"m1-3".repeat(5)}`, `m1-${1 + (pupil % 3)}`].join(".");
}

function handIn(pupil) {
  // In base 32, "Pupil" and then two letters.
  const letters = [0, 1]
    .map((place) => (65 + (Math.floor(pupil / 26 ** place) % 26)).toString(2).padStart(8, "0"))
    .join("");
  const name = `kb2xa2lm${letters.padEnd(20, "0").replace(/.{5}/g, (bits) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(bits, 2)])}`;
  const signed = `${name}.${work(pupil)}`;
  const id = checksum(collection);
  return `[10:02] Done! https://school.example/nim/#handin=${signed}.${checksum(`${signed}.${id}`)}&assignment=${id}_${collection}&v=1`;
}

const log = Array.from({ length: PUPILS }, (_, pupil) => handIn(pupil)).join("\n");

function timeToTable(rate) {
  return visit("view=marks", { rate }, async (page) => {
    await page.getByLabel("Hand-ins").fill(log);
    return page.getByRole("button", { name: "Add to the table" }).evaluate(async (button, pupils) => {
      const start = performance.now();
      button.click();
      while (document.querySelectorAll(".marks-table tbody tr").length < pupils) {
        if (performance.now() - start > 30_000) throw new Error("The table never had every pupil");
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, PUPILS);
  });
}

for (const rate of [1, 4]) {
  const runs = [await timeToTable(rate), await timeToTable(rate), await timeToTable(rate)];
  report(`CPU ÷ ${rate}: ${PUPILS} hand-ins of 12 tasks, to the table`, `${median(runs).toFixed(0)} ms`);
}

await finish();
