// The parts of the program that load on demand.
import { FIRST_FILE, PART_FILES, expect, test } from "./page.js";
import { serve } from "./server.js";

const ASSIGNMENT = "assignment=60e97617_h_q.batnum:squares:1000000";

for (const link of [
  "game=nim:3,4",
  "classic=marienbad",
  "classic=21",
  "game=kayles",
  "game=nim:1,2+flip",
  "game=nim:3,4&show=analysis",
  "game=chomp&show=moves&view=embed",
  "plan=primary&slide=2",
  "view=pupil&plan=primary&slide=6",
  "stage=1&view=projector",
  "view=learn",
  "view=secret",
  "view=daily",
  "view=practice",
  ASSIGNMENT,
  `${ASSIGNMENT}&handin=damaged`,
  "view=teach&plan=primary",
  "view=collection",
  "view=marks",
  "view=worksheet",
  "view=handout",
  "lab=0.77",
  "room=k7m3xp",
  "view=code",
]) {
  test(`${link} asks for all that it needs while the first file is on its way`, async ({ app, page }) => {
    const firstFile = new Promise((hold) => page.route(FIRST_FILE, hold));
    await page.addInitScript(() => {
      const fetch = window.fetch;
      window.fetch = (...parts) => (window.isLate ? new Promise(() => {}) : fetch(...parts));
    });
    await page.goto(`./#${link}`);
    const held = await firstFile;
    await page.evaluate(() => (window.isLate = true));
    await held.continue();
    await expect(app.main).toBeVisible();
    await expect(page.locator(".downloading")).toHaveCount(0);
    if (link.startsWith("lab")) await app.shows({ period: 12 });
  });
}

test("the other parts follow in the background, each file once, and then nothing waits", async ({ app, page }) => {
  const finished = [];
  page.on("requestfinished", (request) => PART_FILES.test(request.url()) && finished.push(request.url()));
  await app.open("game=kayles&show=analysis");
  const files = await page.locator("link[rel=part]").evaluateAll((links) => links.map((link) => link.href));
  await expect.poll(() => finished.toSorted()).toEqual(files.toSorted());
  await page.context().setOffline(true);
  await app.button("Teach").click();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await app.button("Settings").click();
  await expect(page.getByText("More settings")).toBeVisible();
});

test("a part that is slow says so, and appears when it arrives, even if its dialog was closed meanwhile", async ({
  app,
  page,
}) => {
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route(PART_FILES, (route) => gate.then(() => route.continue()));
  await app.open("game=nim:3,4&opponent=human");
  await app.button("Settings").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Loading…");
  await app.press("Escape");
  await app.stone(1, 1).click();
  await app.button("Share").click();
  letThrough();
  expect(await app.sharedLink()).toContain("moves=1-1");
});

for (const [fault, answer] of [
  ["breaks off", (response) => response.destroy()],
  ["is a hotel's login page", (response) => response.end("<html>Log in</html>")],
  ["is not on the server", (response) => response.writeHead(404).end()],
]) {
  test(`a part that ${fault} is tried again, then explained, and the game is kept`, async ({ app, page }) => {
    const site = { folder: "dist" };
    let tries = 0;
    site.intercept = (path, response) => {
      if (!path.includes("split_panels")) return false;
      tries += 1;
      answer(response);
      return true;
    };
    const server = await serve(site);
    await app.visit(`${server.url}#game=nim:3,4&opponent=human`);
    await app.button("Explain").click();
    await app.stone(1, 1).click();
    await expect(app.alert).toContainText("could not be downloaded", { timeout: 20_000 });
    expect(tries).toBeGreaterThanOrEqual(3);
    await app.isAccessible();
    delete site.intercept;
    await app.button("Try again").click();
    await expect(page.locator(".verdict")).toBeVisible();
    await expect(app.table).toBeFocused();
    await app.shows({ position: "nim:2,4" });
    server.stop();
  });
}

test("the computer does not move while its board is missing", async ({ app, page }) => {
  await page.route(PART_FILES, (route) => route.abort());
  await app.open("game=kayles:9&first=computer&pace=instant");
  await expect(app.alert).toContainText("could not be downloaded", { timeout: 20_000 });
  expect(page.url()).not.toContain("moves");
  await page.unroute(PART_FILES);
  await app.button("Try again").click();
  await app.shows({ moves: 1 });
});

test("a view that could not be downloaded appears when the connection returns", async ({ app, page }) => {
  await page.route(PART_FILES, (route) => route.abort());
  await app.open("game=nim:3,4&opponent=human&moves=1-1");
  await app.button("Learn").click();
  await expect(app.alert).toContainText("could not be downloaded", { timeout: 20_000 });
  await page.unroute(PART_FILES);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.goBack();
  await app.shows({ position: "nim:2,4" });
});
