// The site on other people's hosts and pages.
import { expect, test } from "./page.js";
import { serve } from "./server.js";

// Playwright's script for blocking service workers throws in a sandboxed frame.
test.describe("in a frame that may only run scripts", () => {
  test.use({ serviceWorkers: "allow" });

  for (const view of ["embed", "play"]) {
    test(`a game plays to its end in the ${view} view`, async ({ app, baseURL }) => {
      const { page } = app;
      const link = `${baseURL}?view=${view}#game=nim:1,2&pace=instant`;
      const body = `<iframe sandbox="allow-scripts" width="800" height="600" src="${link}"></iframe>`;
      const site = await serve({
        intercept: (_, response) => response.setHeader("content-type", "text/html").end(body),
      });
      await page.goto(site.url);
      const frame = page.frameLocator("iframe");
      await expect(frame.locator("html")).toHaveAttribute("data-view", view);
      await frame.locator('[data-pile="2"] [data-take="1"]').click();
      await expect(frame.locator("main")).toHaveAttribute("data-moves", "2");
      await frame.locator('[data-take="1"]').click();
      await expect(frame.locator("main")).toHaveAttribute("data-winner", "you");
      site.stop();
    });
  }
});

/** Serves the release under `base`, and its 404.html for any other path, as GitHub Pages does. */
const serveWith404 = (base) => serve({ folder: "dist", base, notFound: "dist/404.html" });

for (const base of ["/", "/class/5b/"]) {
  test(`under ${base}, a link whose # became %23 opens its game`, async ({ app, page }) => {
    const site = await serveWith404(base);
    const home = new URL(base, site.url).href;
    for (const [path, position, rule] of [
      ["%23game=nim:3,4,5", "nim:3,4,5", "normal"],
      ["index.html%23game=flip:01/11&rule=misere?from=chat", "flip:01/11", "misere"],
      ["%2523game%3Dnim%3A1%2C2%26rule%3Dmisere", "nim:1,2", "misere"],
    ]) {
      await app.visit(home + path);
      await app.shows({ position, rule });
      await page.goBack();
      expect(page.url(), "Back skips the 404 page").toBe("about:blank");
    }
    site.stop();
  });
}

test("404.html redirects at most once, and never off the site", async ({ page }) => {
  const site = await serveWith404("/");
  // The same test server under its other name is another origin.
  const elsewhere = new URL(site.url).host.replace("127.0.0.1", "localhost");
  for (const [path, ...redirects] of [
    ["missing"],
    ["missing/%23a%23b", "missing/#a%23b"],
    [`/${elsewhere}/missing%23a`, `/${elsewhere}/missing#a`],
  ]) {
    const visited = [];
    const note = (request) => request.isNavigationRequest() && visited.push(request.url());
    page.on("request", note);
    await page.goto(site.url + path, { waitUntil: "commit" });
    await page.waitForURL(site.url + (redirects[0] ?? path));
    await expect(page.getByRole("heading")).toHaveText("404 Not Found");
    expect(visited).toEqual([path, ...redirects].map((each) => site.url + each.split("#")[0]));
    page.off("request", note);
  }
  site.stop();
});
