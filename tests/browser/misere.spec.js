// Misère play that needs no search, and how Explain shows it.
import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

const words = JSON.parse(readFileSync("locales/en.json", "utf8")).analysis;

test("Explain names each heap's element and their product, and leads to the quotient", async ({ app, page }) => {
  await app.open("game=kayles:12,9,30&rule=misere&show=analysis");
  await app.shows({ outcome: "win" });
  await expect(page.locator(".equation .term")).toHaveText(["heap 12e", "heap 9d", "heap 30abc"]);
  await expect(page.locator(".equation > b")).toHaveText("= abcde = abc");
  await app.button("See the quotient in the lab").click();
  await app.shows({ quotient: 40 });
  await page.goBack();
  await app.shows({ position: "kayles:12,9,30", rule: "misere" });
});

test("Explain rings Flip's odd blocks, and tells a fickle sum from a firm one", async ({ app, page }) => {
  await app.open("game=flip:10110/01001/11100/00110/01001&rule=misere&show=analysis");
  await expect(page.locator(".flip-blocks > div > div")).toHaveCount(9);
  await expect(page.locator(".flip-blocks .odd")).toHaveCount(4);
  await expect(page.locator(".aside")).toContainText("This position is firm");
  await app.open("game=flip:0011+nim:1,1&rule=misere&show=analysis");
  await expect(page.locator(".aside")).toContainText(/No block has an odd number.*Every game is fickle.*That is 1\./);
  await app.shows({ outcome: "loss" });
});

test("the review of a hundred moves of misère Kayles knows who held the win at each", async ({ app, page }) => {
  await app.open(`game=kayles:100&rule=misere&opponent=human&moves=${Array(100).fill("1-1-0")}&show=review`);
  await expect(page.getByRole("heading", { name: words.deciding_move })).toBeVisible();
  await expect(page.locator(".timeline")).not.toHaveAttribute("aria-label", new RegExp(words.too_large_to_tell));
});
