import { PHONE, test } from "./page.js";

/** A link, and the buttons to press, for each thing that the page can show. */
const SCREENS = [
  ["seed=42"],
  ["game=nim:3,400&moves=1-1,2-7&lang=zh-Hant", "紀錄"],
  ["game=nim:2&moves=1-2&lang=zh-Hans"],
  ["game=nim:3,4&moves=1-9"],
  ["game=batnum:2,3:9+ferguson:3,4+flip:01/11+division:12,1", "12"],
  ["game=ferguson:5,8", "Empty box 1"],
  ["game=batnum", "Settings"],
  ["seed=42", "Share"],
  ["seed=42", /choose another game/],
  ["game=nim:3+flip:01/11+division:4", /choose another game/, /^Edit the position/],
];

for (const [device, options] of [
  ["a laptop, light", { colorScheme: "light" }],
  ["a phone, dark", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(device, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    for (const [link, ...buttons] of SCREENS) {
      test(`axe finds nothing in ${link} ${buttons.join(" ")}`, async ({ app }) => {
        await app.open(link);
        for (const name of buttons) await app.button(name).click();
        await app.isAccessible();
      });
    }
  });
}
