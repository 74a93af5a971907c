// Turns Trunk's output into a release: `node scripts/finish-site.js target/trunk dist`.
// It minifies for the oldest supported browsers, names files by their contents, and adds the
// Content-Security-Policy, the single-file copy, the service worker, 404.html and the licences.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "cheerio";
import { buildSync, transformSync } from "esbuild";
import { transform } from "lightningcss";

/** @typedef {import("cheerio").CheerioAPI} Page */

/** The README names the same ones. */
const OLDEST = { chrome: 97, firefox: 115, safari: 16 };
const SCRIPT_TARGETS = Object.entries(OLDEST).map(([browser, version]) => browser + version);
const STYLE_TARGETS = Object.fromEntries(Object.entries(OLDEST).map(([browser, version]) => [browser, version << 16]));
const STATIC = fileURLToPath(new URL("../static", import.meta.url));
/** As in build/methods.rs. */
const SECTIONS_READ_BY_NAME = ["stages", "games", "plans"];
const TYPES = {
  ".wasm": "application/wasm",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const [built, site] = process.argv.slice(2);
if (process.env.SERVER_URL && !/^https?:\/\/\w/.test(process.env.SERVER_URL))
  throw new Error("SERVER_URL must be a whole address, such as https://rooms.example.org");

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string | Buffer} content */
const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * @param {string} css
 * @param {import("lightningcss").Visitor<{}>} [visitor]
 */
function styles(css, visitor) {
  return transform({
    filename: "styles.css",
    code: Buffer.from(css),
    minify: true,
    targets: STYLE_TARGETS,
    visitor,
  }).code.toString();
}

/** @param {Page} $ */
function minify($) {
  $("<style>")
    .text(styles($("style").remove().text()))
    .appendTo("head");

  const boot = $("script:not([type=module])");
  boot.text(transformSync(boot.text(), { minify: true, target: "es5" }).code);
  // The loader and the wasm bindings are inlined, so that no script download can fail.
  const options = { bundle: true, minify: true, target: SCRIPT_TARGETS };
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [join(built, "loader.js")],
    format: "esm",
    write: false,
    // wasm-bindgen names the splitter's module once for each part, which is harmless.
    logOverride: { "duplicate-object-key": "silent" },
  });
  $("script[type=module]").removeAttr("src").text(outputFiles[0].text);
  $("*")
    .contents()
    .filter((_, node) => node.type === "comment")
    .remove();
}

/**
 * Writes a file under a name that no other release has, so that no cache can mix two.
 * @param {string} path
 * @param {string | Buffer} content
 */
function publish(path, content) {
  const { name, ext } = parse(path);
  const hashed = `${name}-${shortHash(content)}${ext}`;
  writeFileSync(join(site, hashed), content);
  return `./${hashed}`;
}

/**
 * Turns each section into a list in the order of its names, since the app finds most texts by their number.
 * @param {Record<string, Record<string, unknown>>} catalogue
 */
function withoutNames(catalogue) {
  return Object.fromEntries(
    Object.entries(catalogue).map(([section, texts]) => {
      const names = Object.keys(texts).sort();
      return [section, SECTIONS_READ_BY_NAME.includes(section) ? texts : names.map((name) => texts[name])];
    }),
  );
}

/** @param {Page} $ */
function publishDownloads($) {
  const program = $("link[rel=program]");
  const wasm = readFileSync(join(built, program.attr("href") ?? ""));
  program.attr({ href: publish("nimsum.wasm", wasm), "data-bytes": String(wasm.length) });
  for (const { attribs } of $("link[rel=part]"))
    attribs.href = publish(attribs.href, readFileSync(join(built, attribs.href)));

  const bindings = transformSync(readFileSync(join(built, "worker.js"), "utf8"), {
    minify: true,
    target: SCRIPT_TARGETS,
  }).code;
  $("link[rel=worker-bindings]").attr("href", publish("worker.js", bindings));
  $("link[rel=worker-program]").attr("href", publish("worker.wasm", readFileSync(join(built, "worker_bg.wasm"))));

  for (const link of $("link[rel=catalogue]")) {
    const { href, hreflang } = link.attribs;
    const { loader, ...rest } = JSON.parse(readFileSync(join(built, href), "utf8"));
    // The loader's texts are inlined, so that errors can be shown when the catalogue fails to download.
    $(link).attr({ href: publish(href, JSON.stringify(withoutNames(rest))), "data-texts": JSON.stringify(loader) });
    $("<p>").attr("lang", hreflang).text(loader.loader_no_script).appendTo("noscript");
  }
}

/**
 * The page, with a policy that allows its own inline code and nothing from another origin.
 * @param {Page} $
 * @param {"'self'" | "data:"} source Where its other files come from.
 * @param {string} [server] The origin of the rooms, if that is another.
 */
function withPolicy($, source, server = "") {
  /** @param {string} tag */
  const hashes = (tag) =>
    $(tag)
      .toArray()
      .map((element) => `'${integrity($(element).text())}'`)
      .join(" ");
  const policy = [
    "default-src 'none'",
    `script-src 'wasm-unsafe-eval' ${hashes("script")}`,
    `style-src ${hashes("style")}`,
    // Share previews a position as a data: image.
    source === "data:" ? "img-src data:" : "img-src 'self' data:",
    `font-src ${source}`,
    `connect-src ${source} ${server}`.trim(),
    source === "data:" ? "manifest-src 'none'" : "manifest-src 'self'",
    // The loader starts the lab's worker from a blob URL.
    source === "data:" ? "worker-src blob:" : "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  $("<meta>")
    .attr({ "http-equiv": "Content-Security-Policy", content: policy.join("; ") })
    .insertBefore("title");
  return $.html();
}

/** @param {string} html */
const parsePage = (html) => load(html, { scriptingEnabled: false });

/**
 * The page, with the live controls if it has a server.
 * @param {string} html
 * @param {string} [server] The server's address. The page's own is "./".
 */
function pageFor(html, server) {
  const $ = parsePage(html);
  const rooms = server && `${server.replace(/\/?$/, "/")}rooms/`;
  if (rooms) $("<meta>").attr({ name: "rooms", content: rooms }).insertBefore("title");
  return withPolicy($, "'self'", rooms && rooms !== "./rooms/" ? new URL(rooms).origin : "");
}

/** The licences of Nimsum, its font and its dependencies, as one text. */
function licences() {
  const sections = [
    ["Nimsum", join(STATIC, "../LICENSE")],
    ["The Fredoka font", join(built, "fredoka-licence.txt")],
    ["Dependencies", join(built, "crate-licences.txt")],
  ];
  return sections.map(([title, path]) => `${title}\n${"=".repeat(80)}\n\n${readFileSync(path, "utf8")}`).join("\n\n");
}

/** @param {string} html */
function singleFile(html) {
  const $ = parsePage(html);
  $("<pre id=licences hidden>").text(licences()).appendTo("body");
  $("link[rel=manifest], link[rel=preload], link[rel=apple-touch-icon]").remove();
  /** @param {string} path */
  const embedded = (path) => {
    const type = TYPES[/** @type {keyof typeof TYPES} */ (extname(path))];
    return `data:${type};base64,${readFileSync(join(site, path)).toString("base64")}`;
  };
  for (const link of $("link")) link.attribs.href = embedded(link.attribs.href);
  $("style").text(styles($("style").text(), { Url: (address) => ({ ...address, url: embedded(address.url) }) }));
  return withPolicy($, "data:");
}

/** Hosts serve it at any path, so it refers to no other file. */
function notFoundPage() {
  const $ = parsePage(readFileSync(join(STATIC, "404.html"), "utf8"));
  const { code } = transformSync(readFileSync(join(STATIC, "not-found.js"), "utf8"), {
    minify: true,
    target: SCRIPT_TARGETS,
  });
  $("<script>").text(code).appendTo("head");
  return withPolicy($, "data:");
}

/**
 * @param {Page} $
 * @param {string} page The release id, which appears in its index.html.
 */
function serviceWorker($, page) {
  // Hosts may recompress images, so only the code and the catalogues get integrity hashes.
  const downloads = $("link[rel=program], link[rel=part], link[rel=catalogue], link[rel^=worker-]")
    .toArray()
    .map((link) => link.attribs.href);
  const others = readdirSync(join(STATIC, "site")).filter((name) => name !== "preview.png" && extname(name) !== ".txt");
  const files = [
    { path: "./" },
    ...downloads.map((path) => ({ path, integrity: integrity(readFileSync(join(site, path))) })),
    ...others.map((name) => ({ path: `./${name}` })),
  ];
  const name = shortHash(page + others.map((file) => shortHash(readFileSync(join(site, file)))).join());
  const define = { RELEASE: JSON.stringify({ name, page, files }) };
  return transformSync(readFileSync(join(STATIC, "sw.js"), "utf8"), { define, minify: true, target: SCRIPT_TARGETS })
    .code;
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
for (const name of readdirSync(join(STATIC, "site"))) copyFileSync(join(built, name), join(site, name));

const $ = parsePage(readFileSync(join(built, "index.html"), "utf8"));
minify($);
publishDownloads($);
writeFileSync(join(site, "nimsum.html"), singleFile($.html()));

// Link previews need an absolute address, which only the host knows.
const { SITE_URL, SERVER_URL } = process.env;
if (SITE_URL)
  $("meta[property='og:image']").attr("content", `${SITE_URL}${SITE_URL.endsWith("/") ? "" : "/"}preview.png`);
// A returning visitor gets a page only if its id is new, so naming another server must change the id.
const release = shortHash($.html() + (SERVER_URL ?? ""));
$("<meta>").attr({ name: "release", content: release }).insertBefore("title");
writeFileSync(join(site, "index.html"), pageFor($.html(), SERVER_URL));
// nimsum-server serves this in place of index.html.
writeFileSync(join(site, "with-rooms.html"), pageFor($.html(), "./"));
writeFileSync(join(site, "sw.js"), serviceWorker($, release));
writeFileSync(join(site, "404.html"), notFoundPage());
writeFileSync(join(site, "licences.txt"), licences());
