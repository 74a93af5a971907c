// Worksheets: what is on them, what their key says, and how they print.
import { inflateSync } from "node:zlib";
import { isLost, numbersOf } from "./oracle.js";
import { expect, test, winningTake } from "./page.js";

const positionsIn = (scope) =>
  scope.locator(".problems li").evaluateAll((all) => all.map((problem) => problem.dataset.position));
const upTo = (end) => Array.from({ length: Math.max(0, end) }, (_, index) => index);

async function problems(app, count) {
  await expect(app.page.locator(".problems li")).toHaveCount(count);
  return positionsIn(app.page);
}

/** Every winning move of normal Kayles, as "2–3 in row 1", from the definition of a value. */
function winningKnocks(rows) {
  const values = [];
  const knocks = (row) =>
    [1, 2].flatMap((take) =>
      upTo(row - take + 1).map((left) => ({ take, left, value: values[left] ^ values[row - take - left] })),
    );
  for (const row of upTo(Math.max(...rows) + 1))
    values.push(upTo(99).find((number) => knocks(row).every(({ value }) => value !== number)));
  const sum = rows.reduce((xor, row) => xor ^ values[row], 0);
  const name = ({ take, left }) => (take === 1 ? `${left + 1}` : `${left + 1}–${left + 2}`);
  return rows.flatMap((row, index) =>
    knocks(row)
      .filter(({ value }) => value === (sum ^ values[row]))
      .map((knock) => `${name(knock)} in row ${index + 1}`),
  );
}

/** For each printed page, whether it has a problem or an answer. Those are painted red, to be found in the PDF. */
async function pagesInUse(page, format, selector = ".problems .picture, .answers-list li") {
  await page.locator(selector).evaluateAll((all) => all.forEach((each) => (each.style.background = "#f00")));
  const pdf = (await page.pdf({ format, printBackground: true })).toString("latin1");
  return [...pdf.matchAll(/\/Type \/Page\b.*?\/Contents (\d+) 0 R/gs)].map(([, id]) => {
    const [, stream] = pdf.match(new RegExp(`\\n${id} 0 obj.*?stream\\n(.*?)\\nendstream`, "s"));
    return /\b1 0 0 rg/.test(inflateSync(Buffer.from(stream, "latin1")).toString());
  });
}

test("a worksheet is fixed by its link, has a right key, and prints on two pages", async ({ app, page }) => {
  await app.open("view=worksheet&seed=7&rule=normal&level=3");
  const sheet = await problems(app, 6);
  for (const [index, position] of sheet.entries()) {
    const isLost =
      position
        .slice(4)
        .split(",")
        .reduce((xor, pile) => xor ^ pile, 0) === 0;
    const answer = isLost ? "Losing." : `Take ${winningTake(position).reverse().join(" from pile ")}`;
    await expect(page.locator(".answers-list li").nth(index)).toContainText(answer);
  }
  await page.reload();
  expect(await problems(app, 6)).toEqual(sheet);
  for (const game of ["nim", "flip", "ferguson", "kayles", "wythoff"]) {
    await app.open(`view=worksheet&game=${game}&seed=7&level=4`);
    await expect(page.locator(".problems li")).toHaveCount(6);
    for (const format of ["A4", "Letter"]) {
      expect(await pagesInUse(page, format), `${game} ${format}`).toEqual([true, true]);
    }
  }
});

test("no printed page is without a problem or an answer", async ({ app, page }) => {
  for (const [link, count] of [
    ["game=kayles+grundy&seed=q1", 6],
    ["game=nim+ferguson+flip&seed=q1&level=4", 6],
    ["game=chomp&seed=1&count=7&versions=2", 14],
    ["seed=1&count=13&answers=no", 13],
  ]) {
    await app.open(`view=worksheet&${link}`);
    await problems(app, count);
    for (const format of ["A4", "Letter"])
      expect(new Set(await pagesInUse(page, format)), `${link} ${format}`).toEqual(new Set([true]));
  }
});

test("the key has every winning move, in one sentence for each row", async ({ app, page }) => {
  await app.open("view=worksheet&game=kayles&seed=q2&rule=normal&level=2");
  const wanted = (await problems(app, 6)).map((position) => winningKnocks(numbersOf(position.split(":")[1])).sort());
  const listed = (await page.locator(".answers-list li").allTextContents()).map((answer) => [
    ...answer.matchAll(/no\. ([^a-z]+) (in row \d+)/g),
  ]);
  expect(
    listed.map((sentences) =>
      sentences.flatMap(([, which, row]) => which.split(" / ").map((one) => `${one} ${row}`)).sort(),
    ),
  ).toEqual(wanted);
  expect(Math.max(...wanted.map((moves) => moves.length))).toBeGreaterThan(6);
  for (const sentences of listed) expect(new Set(sentences.map(([, , row]) => row)).size).toBe(sentences.length);
});

test("the easiest sheet of a sum has all its problems, and Ferguson's has the whole rule", async ({ app, page }) => {
  await app.open("view=worksheet&game=kayles+grundy&seed=q1&level=1");
  expect(new Set(await problems(app, 6)).size).toBe(6);
  await app.open("view=worksheet&game=ferguson&seed=q1");
  await expect(page.locator(".paper").first()).toContainText("at least one each");
});

test("a given position is the first problem, or the sheet says why not", async ({ app, page }) => {
  await app.open("game=nim:9,10,12,2&seed=1");
  await app.button("Teach").click();
  await app.button(/^Worksheets/).click();
  expect((await problems(app, 6))[0]).toBe("nim:9,10,12,2");
  await page.reload();
  expect((await problems(app, 6))[0]).toBe("nim:9,10,12,2");

  await app.open("view=worksheet&game=nim:0,0&seed=1");
  await expect(page.locator(".sheet-notes")).toContainText("Your own position is not on the sheet.");
  expect(await problems(app, 6)).not.toContain("nim:0,0");
});

test("the link for pupils gives the same sheet, with no key and no way to ask for one", async ({
  app,
  page,
  another,
}) => {
  await app.open("view=worksheet&seed=5b&rule=normal&level=2");
  await page.getByLabel("Title").fill("Class 5B");
  await page.getByRole("combobox", { name: "Problems" }).selectOption("4");
  const sheet = await problems(app, 4);
  await expect(page.locator(".answers-list li")).toHaveCount(4);
  await app.button("Link for pupils").click();
  const link = await app.sharedLink();

  const pupil = await another.device();
  for (const tail of ["", "&answers=yes"]) {
    await pupil.visit(link + tail);
    expect(await problems(pupil, 4)).toEqual(sheet);
    await expect(pupil.main).toContainText("Class 5B");
    // Text that is only hidden would count here too.
    await expect(pupil.main).not.toContainText(/Answer key|Winning\.|Losing\./);
    await expect(pupil.main.locator("button, input, select")).toHaveText(["Print"]);
  }

  await app.button("Close").click();
  await page.getByRole("switch", { name: "Answer key" }).uncheck();
  await expect(page.locator(".key")).toHaveCount(0);
});

test("versions of a collection share its own positions, differ in the rest, and each have their key", async ({
  app,
  page,
}) => {
  await app.open("view=collection&seed=1&rule=normal");
  await page.getByLabel("Your own position").fill("ferguson:4,5");
  for (const name of ["As a problem", "This stage", "Generated problems"]) await app.button(name).click();
  await app.button("Make a worksheet").click();
  await page.getByRole("combobox", { name: "Versions" }).selectOption("3");
  const all = await problems(app, 15);
  await expect(page.locator(".sheet-notes")).toContainText("1 stage is left out");
  const versions = [0, 5, 10].map((first) => all.slice(first, first + 5));
  expect(versions.map(([own]) => own)).toEqual(Array(3).fill("ferguson:4,5"));
  expect(new Set(versions.map(String)).size).toBe(3);
  // The keys come last, so that the pupils' pages can be printed without them.
  await expect(page.locator(".paper")).toHaveText(
    [..."ABC"]
      .map((letter) => new RegExp(`Version ${letter}.*Name:`))
      .concat([..."ABC"].map((letter) => new RegExp(`^Answer key.*Version ${letter}`))),
  );
  await expect(page.locator(".answers-list li")).toHaveText(
    all.map((position) => (isLost(position, "normal") ? /^Losing/ : /^Winning/)),
  );
});

test("each printed page has the title and the name line, and an open dialog is not printed", async ({ app, page }) => {
  await app.open("view=worksheet&seed=k9&count=12&answers=no");
  await problems(app, 12);
  await app.button("Link for pupils").click();
  expect(await pagesInUse(page, "A4", ".paper-head")).toEqual([true, true]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("dialog")).toBeHidden();
});

test("new versions share no problem, and a pupil's link shows one of them", async ({ app, page, another }) => {
  await app.open("view=worksheet&game=fibonacci&seed=k9");
  await page.getByRole("combobox", { name: "Versions" }).selectOption("2");
  const all = await problems(app, 12);
  expect(new Set(all).size).toBe(12);
  await app.button("Link for pupils").click();
  await app.radio("B").check();
  const pupil = await another.device();
  await pupil.visit(await app.sharedLink());
  expect(await problems(pupil, 6)).toEqual(all.slice(6));

  // An older link keeps the sheets that it printed, until the teacher asks.
  await app.open("view=worksheet&game=fibonacci&seed=k9&versions=2");
  expect(new Set(await problems(app, 12)).size).toBe(9);
  await app.button("No problem on two versions").click();
  await expect.poll(() => problems(app, 12)).toEqual(all);
});

test("the numbers of a long row of skittles stay apart in print", async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ media: "print" });
  for (const link of ["view=worksheet&game=kayles:40", "game=kayles:40"]) {
    await app.open(link);
    const numbers = page.locator(".skittles").first().locator(".skittle > span");
    await expect(numbers).toHaveCount(40);
    const boxes = await numbers.evaluateAll((all) => all.map((number) => number.getBoundingClientRect().toJSON()));
    const gaps = boxes
      .slice(1)
      .flatMap((box, index) => (box.top === boxes[index].top ? box.left - boxes[index].right : []));
    expect(Math.min(...gaps), link).toBeGreaterThan(5);
  }
});
