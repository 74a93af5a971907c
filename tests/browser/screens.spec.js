// Checks the layout and accessibility of every view and panel, in a language with long words and in Chinese.
// A sampled run checks each screen in one language: its layout in every viewport, and axe in one of them.
import { readFileSync } from "node:fs";
import { hiddenBy, layoutFaults, settled } from "./layout.js";
import { expect, test as base } from "./page.js";
import { addPseudoLanguage, pseudo, release } from "./releases.js";
import { oneOf } from "./sampling.js";
import { serve } from "./server.js";

const VIEWPORTS = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 740, height: 340 },
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
  // Last, because the font size stays changed.
  { width: 390, height: 720, fontSizes: { standard: 32, fixed: 26 } },
];

const ASSIGNMENT = "assignment=003ccbda_n46wkyibreduybmi_s.1_q.nim:3,4,5_qm.nim:1,1+kayles:2_p.batnum:1-3:8_r.nim:2,5";
const HAND_IN = `handin=ifxg4.m1-3.m1-1tm1-2..m1-3m1-3.fcea2822&${ASSIGNMENT}`;

/** A link, and what to press there: the name of a button's text, or a selector. */
const SCREENS = [
  ["seed=42"],
  ["game=nim:3,400&moves=1-1,2-7&show=moves"],
  ["game=nim:2,3&moves=1-2,2-3"],
  ["game=flip:01/00&opponent=human", ".disc.up", ".disc.next"],
  ["game=nim:3,4&moves=1-9"],
  ["game=nim:4,5,6", "hint"],
  ["game=division:60,7/12,1", ".tile"],
  ["game=batnum:2,3:9+ferguson:3,4+flip:01/11"],
  ["game=ferguson:5,8", ".lid"],
  ["game=kayles:12,5", ".room .skittle"],
  ["game=wythoff:5,8"],
  ["game=chomp:5,5,3+staircase:2,0,1+fibonacci:9"],
  ["game=mock:0110101", ".coin.up"],
  ["game=lasker:5,400", ".room .stone:nth-child(2)"],
  ["game=batnum", "settings", "#exact summary"],
  ["seed=42", "share"],
  ["seed=42", "more"],
  ["seed=42", "more", "keys"],
  ["seed=42", "button.player"],
  ["game=nim:2&opponent=human", '[data-take="2"]', "my_games"],
  ["game=nim:2&opponent=human", '[data-take="2"]', "my_games", ".scores button"],
  ["seed=42", ".game-name"],
  ["game=nim:3+flip:01/11+division:4", ".game-name", ".cards.short .pick:last-child"],
  ["game=graph:1-2,1-3,3-4:1,3+hackenbush:0-1,1-2,1-3,2-3", ".game-name", ".cards.short .pick:last-child"],
  ["game=hackenbush:0-1,1-2,1-3,2-3,0-4,4-5,4-6&show=analysis"],
  ["game=graph:1-2,1-3,2-3,2-5,3-4,4-5:1,3,3&show=analysis"],
  ["game=moore:2:4,8,9&show=analysis"],
  ["game=nim:11,10,7&rule=misere&show=analysis"],
  ["game=flip:01/11+division:12,5&show=analysis"],
  ["game=kayles:5+grundy:6+wythoff:3,2&show=analysis"],
  ["game=nim:3+ferguson:5,8&show=values"],
  ["game=nim:3,4,5&show=graph"],
  ["game=nim:9,9,9&show=graph"],
  ["game=ferguson:4,5&show=table"],
  ["game=batnum:1-3:10&show=quiz", ".cell", "check"],
  ["game=nim:1,2&moves=2-2,1-1", "review"],
  ["view=projector&seed=42", ".teacher summary"],
  ["view=projector&seed=42", ".teacher summary", ".teacher .disclosure summary", "teams"],
  ["view=projector&game=nim:3,4,5&show=analysis"],
  ["view=projector&game=kayles:7+division:12,5&show=verdict"],
  ["view=projector&game=nim:1,2,3&show=graph"],
  ["view=projector&game=wythoff:12,17&show=quiz", ".cell", "check"],
  ["view=projector&game=nim:11,10,7&show=move"],
  ["view=projector&stage=41"],
  ["view=learn"],
  ["view=lab"],
  ["lab=0.r7&first-heap=300"],
  ["lab=0.77&rule=misere&first-heap=1e18"],
  ["lab=0.07&rule=misere&heaps=28"],
  ["game=kayles:12,9,30&rule=misere&show=analysis"],
  ["game=flip:10110/01001/11100+nim:1,1&rule=misere&show=analysis"],
  [""],
  ["stage=1", '[data-take="3"]'],
  ["stage=19", "a_trap"],
  ["stage=43"],
  ["stage=58"],
  ["view=practice&seed=1"],
  ["view=worksheet&seed=1&game=kayles&level=4"],
  ["game=nim:3,4&opponent=friend", '[data-take="1"]'],
  ["game=nim:3,4&opponent=friend", '[data-take="1"]', "share"],
  ["game=nim:1&opponent=friend", '[data-take="1"]'],
  ["game=nim:1&seed=1", '[data-take="1"]'],
  ["game=nim:1,2&beat=2-2,1-1&sender=ifxg4&moves=2-1,1-1,2-1"],
  ["seed=42", "share", "dialog .choice label:last-child"],
  ["game=nim:3,4,5&view=embed"],
  ["view=teach"],
  ["view=teach&plan=primary"],
  ["plan=secondary&slide=6&reveal=4"],
  ["view=collection", "add_generated", "as_game", "add_stage"],
  [ASSIGNMENT],
  [`${ASSIGNMENT}&task=2`],
  ["classic=marienbad"],
  ["game=nim:20,21&moves=2-1,1-1,2-1,1-1,2-1,1-1"],
  ["seed=42", ".game-name", ".disclosure summary"],
  ["seed=42", "settings", ".disclosure summary"],
  ["view=secret", "show_secret"],
  ["view=daily&day=2026-12-31"],
  [HAND_IN],
  [HAND_IN, ".marks-table .slipped"],
  [HAND_IN, ".row-name"],
  [HAND_IN, ".pasting summary", ".marks > details summary"],
  [HAND_IN, "resume_work"],
  [HAND_IN, "resume_work", "switch_pupil"],
  ["view=teach", "homework"],
  ["plan=primary"],
  ["view=code&exercise=sum", ".halves + div summary"],
  ["view=pupil&plan=secondary"],
  ["view=pupil&plan=primary&slide=6"],
];

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, worker) => {
      const site = await serve({
        folder: release(`${worker.project.outputDir}/screens-${worker.workerIndex}`, addPseudoLanguage),
      });
      await use(site);
      site.stop();
    },
    { scope: "worker" },
  ],
});

const catalogue = (tag) => Object.assign({}, ...Object.values(JSON.parse(readFileSync(`locales/${tag}.json`, "utf8"))));

const LANGUAGES = [
  ["en-XA", pseudo(catalogue("en")), "light"],
  ["zh-Hant", catalogue("zh-Hant"), "dark"],
];

for (const [index, [link, ...presses]] of SCREENS.entries()) {
  for (const [tag, texts, colorScheme] of oneOf(LANGUAGES, index)) {
    test(`${tag} ${link || "a first visit"} ${presses.join(" ")}`, async ({ app, page, site }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(`${site.url}#${link}&lang=${tag}`);
      for (const press of presses)
        await (press in texts ? app.button(texts[press]) : page.locator(press)).first().click();
      await app.isIdle();

      const faults = [];
      const scanned = oneOf(VIEWPORTS, index);
      for (const viewport of VIEWPORTS) {
        const { width, height, fontSizes } = viewport;
        if (fontSizes) await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes });
        await page.setViewportSize({ width, height });
        await settled(page);
        const found = (await page.evaluate(layoutFaults, link.includes("projector") ? height / 40 : 0)).slice(0, 4);
        if (scanned.includes(viewport)) found.push(...(await app.axeFindings()));
        // A game must fit without scrolling. A stage, an alert or a doubled font may need more.
        const mustFit = !fontSizes && (await app.state("moves")) && (await app.alert.count()) === 0;
        const overflow = mustFit ? await hiddenBy(page, "html") : 0;
        if (overflow > 0) found.push(`the page scrolls by ${overflow}`);
        faults.push(...found.map((fault) => `${width}×${height}${fontSizes ? " at 200%" : ""} ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }
}
