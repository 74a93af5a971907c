// Live rooms, against the real server.
import { startServer } from "../server/process.js";
import { PHONE, test as base, expect } from "./page.js";
import { release } from "./releases.js";
import { serve } from "./server.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
});

const bar = (app) => app.page.locator(".room-bar");
const scores = (app) => app.page.locator(".player > b");

async function invite(app, site, game = "game=nim:3,4&seed=1") {
  await app.visit(`${site.url}#${game}&opponent=friend`);
  await app.button("Invite a friend").click();
  await app.shows({ live: "waiting" });
  return app.page.locator("[data-link]").getAttribute("data-link");
}

async function move(mover, other, pile, take) {
  await mover.shows({ turn: "human" });
  await mover.stone(pile, take).click();
  await other.shows({ position: await mover.state("position") });
}

test("two friends play through a restart of the server, and agree to a rematch", async ({
  app: ann,
  another,
  server,
}) => {
  const link = await invite(ann, server);
  await ann.isAccessible();
  const bo = await another.device({ ...PHONE, hasTouch: false });
  await bo.visit(link);
  for (const app of [ann, bo]) await app.shows({ live: "connected", room: /room=(\w+)/.exec(link)[1] });
  await expect(bo.status).toContainText("Your friend invites you to play. You go second.");
  await expect(bo.page.getByRole("heading", { level: 1 })).toContainText("last stone wins");
  await bo.isAccessible();
  await move(ann, bo, 2, 1);

  await server.stop();
  await bo.shows({ live: "offline" });
  await bo.stone(1, 1).click();
  await expect(bo.page.locator("[data-link]")).toHaveAttribute("data-link", /moves=2-1,1-1/);
  await bo.page.goto("about:blank");
  await server.restart();
  await bo.visit(link);
  await ann.shows({ position: "nim:2,3", live: "connected" });

  const third = await another.device();
  await third.visit(link);
  await expect(third.alert).toContainText("Every seat in this room is taken.");
  await third.isAccessible();

  await move(ann, bo, 2, 1);
  await move(bo, ann, 1, 2);
  await move(ann, bo, 2, 2);
  await bo.shows({ winner: "friend" });
  await bo.button("Rematch").click();
  await expect(bo.status).toContainText("You have offered a rematch.");
  await expect(bar(ann)).toContainText("wants a rematch");
  await ann.button("Join the rematch").click();
  await expect(bo.status).toContainText("Your turn.");
  await move(bo, ann, 1, 3);
  await expect(scores(ann)).toHaveText(["1", "0"]);
  await expect(scores(bo)).toHaveText(["0", "1"]);
});

test("a friend joins by the code, loses the connection, leaves and comes back", async ({
  app: ann,
  another,
  server,
}) => {
  const link = await invite(ann, server, "game=kayles:5&seed=1&first=friend");
  const bo = await another.device();
  await bo.visit(server.url);
  await bo.more("Join a room");
  await bo.page.getByLabel("Code").fill("333 333");
  await bo.press("Enter");
  await expect(bo.alert).toContainText("No room has this code.");
  await bo.page.getByLabel("Code").fill((await ann.state("room")).toUpperCase());
  await bo.press("Enter");
  await bo.shows({ live: "connected", turn: "human" });

  await bo.button("Share").click();
  await bo.page.getByLabel("Your name").fill("<b>Bo</b>");
  await bo.button("Close").click();
  await expect(bar(ann)).toHaveText("<b>Bo</b> is here.");

  await bo.page.context().setOffline(true);
  await bo.press("1", "Space", "1", "Enter");
  await bo.shows({ live: "offline", moves: 1 });
  await bo.page.context().setOffline(false);
  await ann.shows({ moves: 1 });

  await bo.page.goto("about:blank");
  await ann.shows({ live: "waiting" });
  await ann.press("1", "Space", "2", "Enter");
  await ann.shows({ moves: 2 });
  await ann.page.goto("about:blank");
  await bo.visit(link);
  await bo.shows({ moves: 2, turn: "human" });
  await ann.visit(link);
  await ann.shows({ moves: 2, turn: "friend", live: "connected" });
});

async function join(another, server, code, name, options) {
  const pupil = await another.device(options);
  await pupil.visit(`${server.url}#room=${code}`);
  await pupil.page.getByLabel("Your name").fill(name);
  await pupil.press("Enter");
  await pupil.shows({ room: code, live: "connected" });
  return pupil;
}

test("a lesson: three pupils follow and vote, one drops out and returns, and the wall has no names", async ({
  app: teacher,
  another,
  server,
}) => {
  test.slow();
  await teacher.visit(`${server.url}#plan=primary`);
  await teacher.button("Open a room").click();
  await teacher.shows({ live: "waiting" });
  const code = await teacher.state("room");
  await expect(teacher.page.locator(".joining .room-code")).toHaveText(code);
  expect(await teacher.scan()).toBe(`${server.url}#room=${code}&v=1`);
  const pupils = [];
  for (const name of ["Alma", "Boris", "小美"])
    pupils.push(await join(another, server, code, name, { ...PHONE, hasTouch: false }));
  const [alma, boris, mei] = pupils;

  await teacher.press("PageDown", "PageDown", "PageDown", "PageDown");
  for (const pupil of pupils) await pupil.shows({ slide: 3 });
  await expect(alma.button("Next question")).toHaveCount(0);
  await alma.button("Win").click();
  await alma.button("Lose").click();
  await boris.button("Lose").click();
  await expect(bar(teacher)).toContainText("Answered: 2 of 3");
  await alma.isAccessible();
  await boris.page.goto("about:blank");
  await mei.button("Win").click();
  await expect(bar(teacher)).toContainText("Answered: 3 of 3");
  const tally = teacher.page.getByRole("group", { name: "Votes" }).locator("div");
  await expect(tally).toHaveCount(0);
  await teacher.button("Show the votes").click();
  await expect(tally).toHaveText(["Win 1", "Lose 2"]);
  await expect(alma.button("Win")).toBeDisabled();
  await expect(teacher.page.locator("#app")).not.toContainText(/Alma|Boris|小美/);
  await teacher.isAccessible();

  await teacher.press("PageDown", "PageDown");
  await server.stop();
  await server.restart();
  await boris.visit(`${server.url}#room=${code}`);
  await boris.button("Boris").click();
  for (const [index, pupil] of pupils.entries()) {
    await pupil.shows({ slide: 4 });
    await pupil.stone(1, index ? 2 : 3).click();
  }
  await expect(bar(teacher)).toContainText("Answered: 3 of 3");
  await expect(teacher.page.locator(".voted")).toHaveCount(0);
  await teacher.press("PageDown");
  await expect(teacher.stone(1, 2)).toHaveText("2");
  await expect(teacher.stone(1, 3)).toHaveText("1");

  await teacher.button("Code and pupils").click();
  await teacher.isAccessible();
  await teacher.button("Remove 小美").click();
  await expect(teacher.button("Cancel")).toBeFocused();
  await teacher.button("Remove 小美").click();
  await expect(mei.alert).toContainText("The teacher has removed you from the room.");
  await teacher.page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(bar(teacher)).toContainText("Locked room");
  const late = await another.device();
  await late.visit(`${server.url}#room=${code}`);
  await expect(late.alert).toHaveText("The teacher has locked this room.");
  await teacher.button("Close the room").click();
  await teacher.button("Yes, close it").click();
  await expect(alma.alert).toContainText("The teacher has closed the room.");
  await expect(teacher.main).not.toHaveAttribute("data-room");
});

test("an assignment: the table fills in as three pupils work, one of them offline for a while", async ({
  app: teacher,
  another,
  server,
}) => {
  test.slow();
  await teacher.visit(server.url);
  await teacher.page.evaluate(() => (localStorage["nimsum:collection"] = "h--q.nim:3,4,5--q.nim:1,2"));
  await teacher.visit(`${server.url}#view=collection`);
  await teacher.button("Share").click();
  await teacher.button("Open a room").click();
  const code = await teacher.page.getByRole("dialog").locator(".room-code").textContent();
  await teacher.button("Close").click();
  const pupils = [];
  for (const name of ["Alma", "Boris", "=Cy"]) pupils.push(await join(another, server, code, name));
  const [alma, boris] = pupils;
  const done = teacher.page.locator("tbody tr > :nth-child(-n+2)");
  await expect(done).toHaveText(["=Cy", /0/, "Alma", /0/, "Boris", /0/]);

  for (const pupil of [alma, boris]) await pupil.button("Start").click();
  await boris.page.context().setOffline(true);
  await teacher.button("Alma").click();
  for (const pupil of [alma, boris]) await pupil.stone(1, 2).click();
  await boris.shows({ live: "offline" });
  await expect(done).toHaveText(["=Cy", /0/, "Alma", /1/, "Boris", /0/]);
  await expect(teacher.page.getByRole("dialog")).toContainText("Alma");
  await teacher.button("Close").click();
  await server.stop();
  await server.restart();
  await boris.page.context().setOffline(false);
  await expect(done).toHaveText(["=Cy", /0/, "Alma", /1/, "Boris", /1/]);
  await teacher.isAccessible();

  await teacher.page.route("**/rooms/*", (route) => route.abort());
  await teacher.page.reload();
  await teacher.shows({ live: "offline" });
  await expect(done).toHaveText(["=Cy", /0/, "Alma", /1/, "Boris", /1/]);
});

test("a static host shows no live control, and makes no request about a room", async ({ app, page }) => {
  const posts = [];
  page.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
  for (const link of ["game=nim:3,4&opponent=friend", "plan=primary"]) {
    await app.open(link);
    await expect(page.locator(".downloading")).toHaveCount(0);
    await expect(app.button(/room|Invite/)).toHaveCount(0);
  }
  await app.open("room=k7m3xp");
  await expect(app.main).toContainText("This copy of Nimsum has no rooms.");
  expect(posts).toEqual([]);
});

test("a static host can name a server elsewhere", async ({ app: ann, another, server }, testInfo) => {
  const site = await serve({ folder: release(testInfo.outputPath("site"), () => {}, { SERVER_URL: server.url }) });
  try {
    const bo = await another.device();
    await bo.visit(await invite(ann, site));
    await move(ann, bo, 1, 1);
  } finally {
    site.stop();
  }
});
