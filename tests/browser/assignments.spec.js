// An assignment end to end: from the teacher, through pupils on their own devices, to the table of marks.
import { isLost, numbersOf, options } from "./oracle.js";
import { PHONE, expect, test } from "./page.js";

const states = (pupil) => pupil.page.locator(".tasks .state");
const rowsOf = (table) =>
  table.evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

/** Makes the move of Nim or BATNUM that brute force finds to win, or says that there is none. */
async function tryRightly(pupil) {
  const [position, rule] = [await pupil.state("position"), await pupil.state("rule")];
  const next = options(position).find((option) => isLost(option, rule));
  if (!next) return pupil.button("It’s a trap").click();
  const [olds, news] = [position, next].map((it) => numbersOf(it.split(":").at(-1)));
  const pile = olds.findIndex((old, at) => old !== news[at]);
  await pupil.stone(pile + 1, olds[pile] - news[pile]).click();
  await expect(pupil.main).not.toHaveAttribute("data-position", position);
}

/** Finishes the open task, and goes on to the next. */
async function finish(pupil, task) {
  await expect(pupil.page.getByText(`Task ${task} of`)).toBeVisible();
  for (;;) {
    await pupil.shows({ turn: /human|none/ });
    if (await pupil.state("cleared")) return pupil.button("Next").click();
    await tryRightly(pupil);
  }
}

/** In 3, 4, 5, only taking 2 from the first pile wins. */
async function slip(pupil) {
  await pupil.shows({ position: "nim:3,4,5", turn: "human" });
  await pupil.stone(1, 1).click();
  await pupil.shows({ turn: "none" });
  await pupil.button("Try again").click();
}

async function handIn(pupil, name) {
  await pupil.button("Hand in").click();
  await pupil.page.getByLabel("Your name").fill(name);
  const link = await pupil.sharedLink();
  await pupil.button("Close").click();
  return link;
}

/** Sets one problem, and gives the link for the class. */
async function setProblem(teacher, title, position) {
  await teacher.open("view=collection");
  await teacher.page.getByLabel("Title").fill(title);
  await teacher.page.getByLabel("Your own position").fill(position);
  await teacher.button("As a problem").click();
  await teacher.button("Get the link").click();
  return teacher.sharedLink();
}

async function paste(teacher, text) {
  await teacher.page.getByLabel("Hand-ins").fill(text);
  await teacher.button("Add to the table").click();
}

test("an assignment goes from the teacher through three pupils to the table", async ({
  app: teacher,
  page,
  another,
}) => {
  test.slow();
  const link = await test.step("the teacher collects five tasks", async () => {
    await teacher.open("stage=1");
    await teacher.button("Share").click();
    await teacher.button("Add to an assignment").click();
    await expect(page.locator(".collected > li")).toHaveCount(1);
    await teacher.open("game=nim:3,4,5");
    await teacher.more("Add to an assignment");
    await teacher.button("Generated problems").click();
    await page.getByRole("combobox", { name: "Problems" }).selectOption("2");
    await page.getByLabel("Your own position").fill("batnum:1-3:6");
    await teacher.button("As a game to win").click();
    await page.getByLabel("Title").fill("Week 1 作業");
    await page.getByRole("switch", { name: "Allow hints" }).uncheck();
    await page.reload();
    await expect(page.locator(".collected .result")).toHaveText([
      "Stage 1: One pile",
      "Problem: Nim",
      "2 generated problems",
      "Game against Perfect: BATNUM",
    ]);
    await expect(teacher.main).toContainText("is no secure exam");
    await teacher.button("Get the link").click();
    const link = await teacher.sharedLink();
    expect(link.length).toBeLessThan(200);
    expect(await teacher.scan()).toBe(link);
    return link;
  });

  async function begin(options) {
    const pupil = await another.device(options);
    await pupil.visit(`${link}&pace=instant`);
    await expect(pupil.page.getByRole("heading", { level: 1 })).toHaveText("Week 1 作業");
    await expect(states(pupil)).toHaveText(Array(5).fill("Not begun"));
    await pupil.button("Start").click();
    await finish(pupil, 1);
    return pupil;
  }

  const fromAnn = await test.step("Ann makes no slip", async () => {
    const ann = await begin();
    await ann.shows({ task: "solve" });
    await expect(ann.button(/Hint/)).toHaveCount(0);
    for (const task of [2, 3, 4, 5]) await finish(ann, task);
    await expect(states(ann)).toHaveText(Array(5).fill("Done"));
    return handIn(ann, "Ann");
  });

  const fromBo = await test.step("Bo slips, and a reload forgets neither that nor what he has done", async () => {
    const bo = await begin(PHONE);
    await slip(bo);
    await bo.page.reload();
    for (const task of [2, 3, 4, 5]) await finish(bo, task);
    await bo.page.reload();
    await expect(states(bo)).toHaveText(["Done", "Done after 1 slip", "Done", "Done", "Done"]);
    return handIn(bo, "Bo");
  });

  const fromFormula = await test.step("the third gives up, and shows a QR code", async () => {
    const pupil = await begin();
    await slip(pupil);
    await pupil.button("Tasks").click();
    await pupil.button("Hand in").click();
    await expect(pupil.page.getByText("Type your name to get the link")).toBeVisible();
    await expect(pupil.page.locator(".qr")).toHaveCount(0);
    await pupil.page.getByLabel("Your name").fill("=1+1");
    await expect(pupil.page.locator(".qr")).toBeVisible();
    return pupil.scan();
  });

  const [damaged, stray] = await test.step("two more send links that must not count", async () => {
    const other = await another.device();
    await other.visit(link);
    const cut = (await handIn(other, "Di")).slice(0, -12);
    await other.visit(await setProblem(other, "Last week", "nim:1,2"));
    return [cut, await handIn(other, "Ed")];
  });

  await teacher.open("view=teach");
  await teacher.button(/^Mark hand-ins/).click();
  await paste(
    teacher,
    [
      `[16:02] Bo: here you go (${fromBo}).`,
      `[16:05] Ms Lee: the task is ${link}`,
      `[16:09] Ann: ${fromAnn}，谢谢老师`,
      `[16:10] Di: ${damaged}`,
      `[16:11] Ann: did that arrive? ${fromAnn}`,
      `Ed\t"${stray}"`,
      fromFormula,
    ].join("\n"),
  );
  const table = [
    "=1+1 1/5 ✓ … – – –",
    "Ann 5/5 ✓ ✓ ✓ ✓ ✓",
    "Bo 5/5 ✓ ✓1 ✓ ✓ ✓",
    "Done 3 2 2 2 2",
    "Right first time 3 1 2 2 2",
  ];
  const rows = page.locator(".marks-table :is(tbody, tfoot) tr");
  await expect.poll(() => rowsOf(rows)).toEqual(table);
  await expect(teacher.main).toContainText("Pupils who have done every task: 2 of 3. The hardest was task 2.");
  await expect(teacher.main).toContainText("1 duplicate counts once: Ann.");
  await expect(page.locator(".marking-remarks p")).toHaveText([
    /^The link from Di is damaged/,
    "For another assignment, Last week: Ed.",
  ]);

  await test.step("Bo's slip is replayed", async () => {
    await teacher.button("Bo, task 2: Done after 1 slip").click();
    const replay = page.locator(".replay");
    await expect(replay).toHaveAttribute("data-position", "nim:3,4,5");
    for (const [position, said] of [
      ["nim:2,4,5", "Bo took 1 from pile 1. That was a slip."],
      ["nim:3,4,5", "Bo went back to try again."],
      ["nim:1,4,5", "Bo took 2 from pile 1. That solved it."],
    ]) {
      await teacher.button("Next").click();
      await expect(replay).toHaveAttribute("data-position", position);
      await expect(replay.getByRole("status")).toHaveText(said);
    }
    await page.goBack();
    await expect(replay).toHaveCount(0);
    await expect(rows).toHaveCount(5);
  });

  const { name, bytes } = await teacher.download("Save as CSV");
  expect(name).toMatch(/\.csv$/);
  expect(bytes.toString().split("\r\n")).toEqual([
    `\ufeff"Pupil","Done","1. Stage 1: One pile","2. Problem: Nim","3. Problem: Nim","4. Problem: Nim","5. Game against Perfect: BATNUM"`,
    `"'=1+1",1,"Done","Not finished","Not begun","Not begun","Not begun"`,
    `"Ann",5,"Done","Done","Done","Done","Done"`,
    `"Bo",5,"Done","Done after 1 slip","Done","Done","Done"`,
    "",
  ]);

  await page.reload();
  await expect.poll(() => rowsOf(rows)).toEqual(table);
  await teacher.button("Mark that one").click();
  await expect.poll(async () => (await rowsOf(rows))[0]).toBe("Ed 0/1 –");
});

test("a hint shows in the mark, a later hand-in replaces an earlier one, and the next pupil starts afresh", async ({
  app: teacher,
  page,
  another,
}) => {
  const pupil = await another.device();
  await pupil.visit(await setProblem(teacher, "Hints", "nim:3,4,5"));
  await pupil.button("Start").click();
  await pupil.button("Hint").click();
  await expect(pupil.status).toContainText("Take 2 from pile 1");
  await pupil.button("Tasks").click();
  const early = await handIn(pupil, "Ann");
  await pupil.button("Go on").click();
  await finish(pupil, 1);

  // Opening a hand-in adds it, as scanning its code does.
  await teacher.visit(await handIn(pupil, "Ann"));
  await paste(teacher, early);
  await expect(page.locator(".marking-remarks")).toContainText("Ann handed in more than once.");
  expect(await rowsOf(page.locator(".marks-table tbody tr"))).toEqual(["Ann 1/1 ✓?"]);

  await pupil.button("Start afresh for another pupil").click();
  await pupil.button("Yes, erase it").click();
  await pupil.page.reload();
  await expect(states(pupil)).toHaveText(["Not begun"]);
  await pupil.button("Hand in").click();
  await expect(pupil.page.getByLabel("Your name")).toHaveValue("");
});

test("a finished position, a cut link and a paste without hand-ins are each refused with the reason", async ({
  app,
  page,
}) => {
  const link = await setProblem(app, "Refusals", "nim:3,4,5");
  await app.button("Close").click();
  await page.getByLabel("Your own position").fill("nim:0,0");
  await app.button("As a problem").click();
  await expect(app.alert).toContainText("“nim:0,0” cannot be set");
  await expect(page.locator(".collected > li")).toHaveCount(1);

  // The truncated text would parse as another position.
  await app.visit(link.replace(",5&v=1", ""));
  await expect(app.alert).toContainText("The link has been cut short");
  await expect(states(app)).toHaveCount(0);

  await app.open("view=marks");
  await paste(app, link);
  await expect(page.getByText("There is no hand-in in this text.")).toBeVisible();
  await expect(page.getByLabel("Hand-ins")).toHaveValue(link);
});
