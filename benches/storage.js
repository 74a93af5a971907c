// Measures what stored games cost. `./x bench` runs it; docs/performance.md has the figures.
import { finish, median, report, visit } from "./visit.js";

const GAMES = 10_000;
const ROUNDS = 5;

/** The text of a saved file with `count` finished games. */
function fileOf(count) {
  const game = (_, id) => `game:${id} ${id + 1} counts perfect,you,counts game=nim:1,2&seed=s${id}&moves=2-1,1-1,2-1`;
  return ["nimsum v=3", ...Array.from({ length: count }, game), "end"].join("\n");
}

/** A script that puts the items of `file` into storage before the page loads. */
const storing = (file) => `
  for (const line of ${JSON.stringify(file)}.split("\\n").slice(1, -1)) {
    const gap = line.indexOf(" ");
    localStorage.setItem("nimsum:" + line.slice(0, gap), line.slice(gap + 1));
  }`;

/** The median time from a click on a stone until the move is saved, rendered and laid out. */
function moveTime(games) {
  return visit("game=nim:20,20,20&opponent=human", { prepare: storing(fileOf(games)) }, async (page) => {
    const times = [];
    for (let moves = 1; moves <= 30; moves += 1) {
      await page.waitForTimeout(100);
      const timeMove = async (moves) => {
        const stone = document.querySelector(`[data-pile="${(moves % 3) + 1}"] [data-take="1"]`);
        const start = performance.now();
        stone.click();
        while (document.querySelector("main").dataset.moves !== String(moves)) await new Promise(setTimeout);
        document.body.getBoundingClientRect();
        return performance.now() - start;
      };
      times.push(await page.evaluate(timeMove, moves));
    }
    return median(times);
  });
}

function blockStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

function loadTime(games) {
  return visit("game=nim:3", { prepare: blockStorage }, async (page) => {
    await page.getByRole("button", { name: "My games" }).click();
    const buffer = Buffer.from(fileOf(games));
    const start = performance.now();
    await page.getByLabel("Load a file").setInputFiles({ name: "nimsum.txt", mimeType: "text/plain", buffer });
    await page.getByText("Loaded the file").waitFor();
    return performance.now() - start;
  });
}

const rounds = [];
for (let round = 0; round < ROUNDS; round += 1) rounds.push({ empty: await moveTime(0), full: await moveTime(GAMES) });
const ms = (name) => `${median(rounds.map((round) => round[name])).toFixed(1)} ms`;
report("A move on an empty device", ms("empty"));
report(`A move with ${GAMES} games stored`, ms("full"));
report("  the median ratio of alternating runs", median(rounds.map(({ empty, full }) => full / empty)).toFixed(2));
for (const games of [3_000, 30_000]) {
  report(`Loading a file of ${games} games into full storage`, `${(await loadTime(games)).toFixed(0)} ms`);
}
await finish();
