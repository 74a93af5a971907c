import { PHONE, expect, test } from "./page.js";

/** A link, and the buttons to press, for each thing that the page can show. */
const SCREENS = [
  ["seed=42"],
  ["game=nim:3,400&moves=1-1,2-7&lang=zh-Hant", "更多", "紀錄"],
  ["game=nim:2&moves=1-2&lang=zh-Hans"],
  ["game=nim:3,4&moves=1-9"],
  ["game=batnum:2,3:9+ferguson:3,4+flip:01/11+division:12,1", "12"],
  ["game=ferguson:5,8", "Empty box 1"],
  ["game=batnum", "Settings"],
  ["seed=42", "Share"],
  ["seed=42", "More"],
  ["seed=42", /^Perfect/],
  ["seed=42", "My games"],
  ["game=nim:2&opponent=human", "Take 2 from pile 1, leaving 0", "My games"],
  ["game=nim:2&opponent=human", "Take 2 from pile 1, leaving 0", "My games", "Player 1: 1 · Player 2: 0"],
  ["seed=42", /choose another game/],
  ["game=nim:3+flip:01/11+division:4", /choose another game/, /^Edit the position/],
  ["game=nim:11,10,7&rule=misere&show=analysis"],
  ["game=flip:01/11+division:12,5&show=analysis&lang=zh-Hans"],
  ["game=nim:3+ferguson:5,8&show=values"],
  ["game=nim:1,2,3&show=graph"],
  ["game=nim:9,9,9&show=graph"],
  ["game=ferguson:4,5&show=table"],
  ["game=batnum:1-3:10&show=quiz", "0: not marked", "Check"],
  ["game=nim:1,2&moves=2-2,1-1", "Review"],
  ["game=nim:3,4,5&view=projector&show=verdict"],
  ["view=learn"],
  ["game=kayles:5+grundy:6+wythoff:3,2&show=analysis"],
  ["view=lab"],
  ["lesson=backwards&step=3"],
  ["lesson=binary&step=4"],
  ["view=practice&seed=1"],
  ["view=worksheet&seed=1"],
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
        await expect(app.page.locator(".working")).toHaveCount(0);
        await app.isAccessible();
      });
    }
  });
}
