// An assignment end to end: from the teacher, through pupils on their own devices, to the table of marks.
import { crc32 } from "node:zlib";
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

async function handIn(pupil) {
  await pupil.button("Hand in").click();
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

  async function begin(name, options) {
    const pupil = await another.device(options);
    await pupil.visit(`${link}&pace=instant`);
    await pupil.signIn(name);
    await expect(pupil.page.getByRole("heading", { level: 1 })).toHaveText("Week 1 作業");
    await expect(states(pupil)).toHaveText(Array(5).fill("Not begun"));
    await pupil.button("Start").click();
    await finish(pupil, 1);
    return pupil;
  }

  const fromAnn = await test.step("Ann makes no slip", async () => {
    const ann = await begin("Ann");
    await ann.shows({ task: "solve" });
    await expect(ann.button(/Hint/)).toHaveCount(0);
    for (const task of [2, 3, 4, 5]) await finish(ann, task);
    await expect(states(ann)).toHaveText(Array(5).fill("Done"));
    return handIn(ann);
  });

  const fromBo = await test.step("Bo slips, and a reload forgets neither that nor what he has done", async () => {
    const bo = await begin("Bo", PHONE);
    await slip(bo);
    await bo.page.reload();
    for (const task of [2, 3, 4, 5]) await finish(bo, task);
    await bo.page.reload();
    await expect(states(bo)).toHaveText(["Done", "Done after 1 slip", "Done", "Done", "Done"]);
    return handIn(bo);
  });

  const fromFormula = await test.step("the third gives up, and shows a QR code", async () => {
    const pupil = await begin("Cy");
    await slip(pupil);
    await pupil.button("Tasks").click();
    await pupil.button("Hand in").click();
    for (const name of ["n".repeat(38), ""]) {
      await pupil.page.getByLabel("Your name").fill(name);
      await expect(pupil.page.getByText("Type your name to get the link")).toBeVisible();
      await expect(pupil.page.locator(".qr, .link")).toHaveCount(0);
    }
    await pupil.page.getByLabel("Your name").fill("=1+1");
    await expect(pupil.page.locator(".qr")).toBeVisible();
    return pupil.scan();
  });

  const [damaged, stray] = await test.step("two more send links that must not count", async () => {
    const other = await another.device();
    await other.visit(link);
    await other.signIn("Di");
    const cut = (await handIn(other)).slice(0, -12);
    await other.visit(await setProblem(other, "Last week", "nim:1,2"));
    await other.signIn("Ed");
    return [cut, await handIn(other)];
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

test("a hint shows in the mark, a later hand-in replaces an earlier one, and a pupil can erase their work", async ({
  app: teacher,
  page,
  another,
}) => {
  const pupil = await another.device();
  await pupil.visit(await setProblem(teacher, "Hints", "nim:3,4,5"));
  await pupil.signIn("Ann");
  await pupil.button("Start").click();
  await pupil.button("Hint").click();
  await expect(pupil.status).toContainText("Take 2 from pile 1");
  await pupil.button("Tasks").click();
  const early = await handIn(pupil);
  await pupil.button("Go on").click();
  await finish(pupil, 1);

  // Opening a hand-in adds it, as scanning its code does.
  await teacher.visit(await handIn(pupil));
  await paste(teacher, early);
  await expect(page.locator(".marking-remarks")).toContainText("Ann handed in more than once.");
  expect(await rowsOf(page.locator(".marks-table tbody tr"))).toEqual(["Ann 1/1 ✓?"]);

  await pupil.button("Erase my work").click();
  await pupil.button("Yes, erase it").click();
  await pupil.page.reload();
  await expect(pupil.page.getByText("Who are you?")).toBeVisible();
  await expect(pupil.button(/Ann/)).toHaveCount(0);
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

test("ready homework goes through namesakes, a shared computer and a form's CSV to a table with one missing", async ({
  app: teacher,
  page,
  another,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await teacher.open();
  await teacher.button("Teach").click();
  await teacher.button("Homework").first().click();
  await teacher.button("Copy").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toMatch(/[_*~]/);

  async function work(device, name, tasks) {
    await device.visit(`${link}&pace=instant`);
    await expect(device.page.getByText("Who are you?")).toBeVisible();
    await device.signIn(name);
    await expect(states(device)).toHaveText(Array(16).fill("Not begun"));
    await device.button("Start").click();
    for (let task = 1; task <= tasks; task += 1) await finish(device, task);
    await expect(device.page.locator(".pupil-name")).toHaveText(name);
    await device.button("Tasks").click();
    return handIn(device);
  }
  const [shared, phone] = [await another.device(), await another.device(PHONE)];
  // The first Sam's work is the start of the second's.
  const links = [await work(phone, "Sam", 1), await work(shared, "Sam", 2)];
  links.push(await work(shared, "Cy", 2), await work(shared, "Dee", 1));

  await test.step("Cy comes back to the shared computer, and then goes on at home", async () => {
    await shared.button("I am someone else").click();
    await shared.page.getByLabel("Your name").fill("cy");
    await shared.press("Enter");
    await expect(shared.button("No, I only have the same name")).toBeVisible();
    await shared.button(/^Cy/).press("Enter");
    await expect(shared.main).toContainText("This is the work of Cy.");
    await expect(shared.main).toContainText("2 of 16 done");
    await shared.button("Share").click();
    expect(await shared.sharedLink()).toBe(links[2]);

    const home = await another.device();
    await home.visit(`${links[2]}&pace=instant`);
    await home.page.reload();
    await home.button("Go on with my work").click();
    await home.button("Go on").click();
    await finish(home, 3);
    await home.button("Tasks").click();
    links.push(await handIn(home));
  });

  await teacher.open("view=marks");
  await page.getByText("Add a class list").click();
  await page.getByLabel("Names of the class").fill("Name\r\nSam Jones\r\nSam Lee\r\nCy\r\nDee Park\r\nÉmile\r\n");
  const answers = [...links, "Nimsum: play Nim"].map((link, minute) => `"2027/01/04 10:0${minute}:00 AM","${link}"`);
  const buffer = Buffer.from(['\ufeff"Timestamp","Your link"', ...answers].join("\r\n"));
  await page.getByLabel("Load a CSV file").setInputFiles({ name: "answers.csv", mimeType: "text/csv", buffer });
  await expect(page.locator(".left-out .warning")).toContainText(/1 line was not read.*10:05:00 AM/);

  for (const name of ["Sam Lee", "Sam Jones"]) {
    await teacher.button("Sam Not on the list").first().press("Enter");
    await page.getByRole("combobox", { name: "Name on the class list" }).selectOption(name);
    await teacher.button("Close").press("Enter");
  }
  await page.reload();
  const rows = async () =>
    (await rowsOf(page.locator(".marks-table tbody tr"))).map((row) => row.replace(/( –)*$/, ""));
  await expect
    .poll(rows)
    .toEqual([
      "Cy 3/16 ✓ ✓ ✓",
      "Dee Park as “Dee” 1/16 ✓",
      "Émile Not handed in",
      "Sam Jones as “Sam” 1/16 ✓",
      "Sam Lee as “Sam” 2/16 ✓ ✓",
    ]);
  await expect(teacher.main).toContainText("1 has not handed in: Émile.");
  await teacher.isAccessible();
  const { bytes } = await teacher.download("Save as CSV");
  expect(bytes.toString().split("\r\n")[3]).toBe(`"Émile","Not handed in"${",".repeat(16)}`);

  await teacher.button("Cy").click();
  await teacher.button("Remove this row").click();
  await teacher.button("Yes, remove it").press("Enter");
  await expect(teacher.main).toContainText("2 have not handed in: Cy, Émile.");
  expect(await rows()).toHaveLength(5);
});

test("names sort and match as the language has them", async ({ app, page }) => {
  const checksum = (text) => crc32(text).toString(16).padStart(8, "0");
  const tasks = "h--q.nim:3,4,5";
  const base32 = (name) =>
    [...Buffer.from(name)]
      .map((byte) => byte.toString(2).padStart(8, "0"))
      .join("")
      .replace(/.{1,5}/g, (bits) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(bits.padEnd(5, "0"), 2)]);
  const link = (name) => {
    const signed = `${base32(name)}.m1-2`;
    return `handin=${signed}.${checksum(`${signed}.${checksum(tasks)}`)}&assignment=${checksum(tasks)}--${tasks}`;
  };
  await app.open("view=marks");
  await paste(app, ["Zoe", "Óscar", "Łucja", "łucja", "Émile", "Adam"].map(link).join("\n"));
  await expect(page.locator(".marks-table tbody th")).toHaveText(["Adam", "Émile", /^łucja$/i, "Óscar", "Zoe"]);
});

test("the collection adds a chapter, keeps misère for a typed position, and warns of a long link", async ({
  app,
  page,
}) => {
  await app.open("view=collection&game=nim:2,3&rule=misere");
  await page.getByLabel("Your own position").fill("nim:2,4");
  await app.button("As a problem").click();
  await app.button("This chapter").click();
  await expect(page.locator(".collected .result")).toHaveCount(8);
  await expect(page.locator(".collected .result").first()).toHaveText("Problem: Nim · Last move loses");

  await app.store({ "nimsum:collection": "h--g.40.4.nm3q.graph:1-2,2-3:1" });
  await app.open("view=collection");
  await app.button("Get the link").click();
  const { length } = await app.sharedLink();
  await expect(page.getByRole("dialog")).toContainText(
    `This link has ${length.toLocaleString("en")} characters, and Google Classroom takes only 2,024.`,
  );
});

test("a page that is not saving does not say that work is saved", async ({ app, page }) => {
  const link = await setProblem(app, "Full", "nim:3,4,5");
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.visit(link);
  await app.signIn("Ann");
  await expect(app.alert).toContainText("not saving your work");
  await expect(app.button("Start")).toBeVisible();
  await expect(app.main).not.toContainText("is saved");
});
