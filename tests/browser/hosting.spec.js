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
      const site = await serve({ intercept: (_, response) => response.setHeader("content-type", "text/html").end(body) });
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
