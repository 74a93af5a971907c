// Getting a game into a course page or a slide, and from there to a phone.
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { hiddenBy, layoutFaults, settled } from "./layout.js";
import { expect, test } from "./page.js";

/** A position of each game. */
const POSITIONS = [
  "nim:3,4,5",
  "batnum:1-3:21",
  "ferguson:5,8",
  "flip:0100/0011/1000",
  "division:12,5/7,30",
  "kayles:9,4",
  "dawson:11",
  "grundy:13",
  "octal:0.137:12,5",
  "wythoff:8,5",
  "chomp:5,5,3",
  "fibonacci:17,6",
  "staircase:2,0,1",
  "hackenbush:0-1,1-2,1-3",
  "turtles:0101",
  "mock:0101",
  "ruler:0101",
  "moore:2:4,8,9",
  "lasker:2,5,7",
  "graph:1-2,1-3,3-4:1,3",
  "nim:3,4+ferguson:5,8",
];

async function share(app, link, offer) {
  await app.open(link);
  await app.button("Share").click();
  await app.radio(offer).check();
}

/** Draws an SVG file as another program would, without the site's styles. */
async function drawn(page, svg) {
  const address = await page.evaluate(async (svg) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width / 4,
      height: image.height / 4,
    });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  }, svg);
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

/** The areas, in pixels, of the shapes that stand out from the colour at the picture's left edge. */
function shapes({ data, width, height }) {
  const cloth = 4 * (width * (height >> 1) + 1);
  const standsOut = (at) =>
    data[4 * at + 3] === 255 && [0, 1, 2].some((part) => Math.abs(data[4 * at + part] - data[cloth + part]) > 60);
  const left = new Set(Array.from({ length: width * height }, (_, at) => at).filter(standsOut));
  const areas = [];
  for (const first of left) {
    left.delete(first);
    const shape = [first];
    for (const at of shape) shape.push(...[at - 1, at + 1, at - width, at + width].filter((next) => left.delete(next)));
    areas.push(shape.length);
  }
  return areas;
}

/** Stones are the largest shapes, and all of one size. */
function stonesIn(picture) {
  const areas = shapes(picture);
  return areas.filter((area) => area > 0.9 * Math.max(...areas)).length;
}

test("the code for a frame plays the position in another page, and Restart goes back to it", async ({
  app,
  page,
  another,
}) => {
  await share(app, "game=nim:3,4,5&seed=1&opponent=human&moves=1-2", "In a web page");
  const code = await page.getByRole("textbox", { name: "Code for a frame" }).textContent();
  const { page: course } = await another.device();
  await course.setContent(`<h1>Week 1</h1>${code}`);
  const frame = course.frameLocator("iframe");
  await expect(frame.locator("main")).toHaveAttribute("data-position", "nim:1,4,5");
  await expect(frame.locator("button:visible")).toHaveText(["Restart"]);
  await frame.locator('[data-pile="3"] [data-take="2"]').click();
  await expect(frame.locator("main")).toHaveAttribute("data-position", "nim:1,4,3");
  await frame.getByRole("button", { name: "Restart" }).click();
  await expect(frame.locator("main")).toHaveAttribute("data-position", "nim:1,4,5");
});

test("every game fits a frame of 480×270, and so does the end of one", async ({ app, page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await app.open("view=embed");
  for (const [link, position, said] of [
    ...POSITIONS.map((it) => [`game=${it}`, it, "Your turn."]),
    ["game=nim:2&moves=1-2", "nim:0", "You win!"],
  ]) {
    await app.follow(`${link}&view=embed`);
    await app.shows({ position });
    await settled(page);
    await expect(app.status).toContainText(said);
    for (const part of [app.status, app.button("Restart")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect.soft(await hiddenBy(page, "html, .room"), link).toBeLessThanOrEqual(0);
    expect.soft(await page.evaluate(layoutFaults, 0), link).toEqual([]);
  }
});

test("the PNG and the SVG show the position as it stands, stone for stone", async ({ app, page }) => {
  await share(app, "game=nim:3,4,5&opponent=human&moves=3-2", "Picture");
  const [png, svg] = [await app.download("Save as PNG"), await app.download("Save as SVG")];
  expect([png.name, svg.name]).toEqual(["nimsum-nim.png", "nimsum-nim.svg"]);
  const picture = PNG.sync.read(png.bytes);
  expect(picture.width).toBeGreaterThanOrEqual(1280);
  expect([stonesIn(picture), stonesIn(await drawn(page, svg.bytes.toString()))]).toEqual([10, 10]);
});

test("a picture states what its pieces do not show", async ({ app }) => {
  await share(app, "game=batnum:1,3,4:9+fibonacci:17,6&rule=misere", "Picture");
  expect((await app.download("Save as SVG")).bytes.toString()).toMatch(/1, 3 or 4.*up to 6.*last move loses/);
});

test("every game has an SVG that draws by itself", async ({ app, page }) => {
  await app.open();
  for (const position of POSITIONS) {
    await app.follow(`game=${position}`);
    await app.shows({ position });
    await app.button("Share").click();
    await app.radio("Picture").check();
    const svg = (await app.download("Save as SVG")).bytes.toString();
    // Slide programs draw neither HTML nor a page's styles, and fetch nothing.
    expect(svg, position).not.toMatch(/foreignObject|<style|class=|var\(|href=/);
    const picture = await drawn(page, svg);
    const covered = shapes(picture).reduce((sum, area) => sum + area, 0) / (picture.width * picture.height);
    // Labels alone cover less than this.
    expect.soft(covered, position).toBeGreaterThan(0.03);
  }
});

test("Share says that no phone can open a link to this computer, and what to do", async ({ app, page }) => {
  await share(app, "seed=42", "This deal");
  const warning = page.getByText(/no phone can open.*Put the site on a web host/);
  await expect(warning).toBeVisible();
  await app.radio("Picture").check();
  await expect(warning).toHaveCount(0);
});

test("a frame's code keeps the language, and the single file offers none", async ({ app, page }) => {
  await app.open("game=nim:3,4&lang=zh-Hant");
  await app.button("分享").click();
  await page.locator("dialog .choice label").nth(1).click();
  await expect(page.locator(".link")).toContainText("view=embed&amp;lang=zh-Hant");
  await app.visit(`${pathToFileURL("dist/nimsum.html")}#game=nim:3,4`);
  await app.button("Share").click();
  await expect(page.locator("dialog .choice label")).toHaveText(["This deal", "Picture"]);
});

test("a picture names its game", async ({ app }) => {
  await app.open("game=kayles:5");
  await app.button("Share").click();
  await app.radio("Picture").check();
  expect((await app.download("Save as SVG")).bytes.toString()).toContain(">Kayles</text>");
});

test("the computer's reply in a frame does not scroll the outer page", async ({ page, baseURL }) => {
  const frame = `<iframe src="${baseURL}#game=nim:3,4,5&view=embed" width="640" height="360"></iframe>`;
  const body = `${frame}<div style="height: 4000px"></div>`;
  await page.route("**/course.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("./course.html");
  await page.frameLocator("iframe").locator('[data-pile="1"] [data-take="1"]').click();
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(page.frameLocator("iframe").locator("main")).toHaveAttribute("data-moves", "2");
  expect(await page.evaluate(() => scrollY)).toBe(2000);
});
