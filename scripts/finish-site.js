// Turns Trunk's output into a release: `node scripts/finish-site.js dist`.
// It adds the single-file copy, the late style sheet, the Content-Security-Policy and the service worker.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];

/** @param {string} name */
const read = (name) => readFileSync(join(folder, name));

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string | Buffer} content */
const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * Like `replace`, but a pattern that is not found stops the build.
 * @param {string} text
 * @param {string | RegExp} pattern
 * @param {string} replacement
 */
function swap(text, pattern, replacement) {
  const swapped = text.replace(pattern, () => replacement);
  if (swapped === text) throw new Error(`Trunk's output has no ${pattern}`);
  return swapped;
}

/**
 * Adds a policy that allows the page's own inline code, and nothing from another origin.
 * @param {string} html
 * @param {string} source Where the page's other files come from.
 */
function withPolicy(html, source) {
  /** @param {string} tag */
  const hashes = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))].map(([, code]) => `'${integrity(code)}'`).join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${source} 'wasm-unsafe-eval' ${hashes("script")}`,
    `style-src ${source} ${hashes("style")}`,
    `img-src ${source || "data:"}`,
    ...["connect-src", "manifest-src", "worker-src"].map((directive) => `${directive} ${source || "'none'"}`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return swap(html, "<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><title>`);
}

/** @param {string} html */
function singleFile(html) {
  const wasm = `Uint8Array.from(atob("${read("nimsum_bg.wasm").toString("base64")}"), (c) => c.charCodeAt(0))`;
  const app = `${read("nimsum.js")};guard(() => __wbg_init({ module_or_path: ${wasm} }))`;
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${read("icon.svg").toString("base64")}">`;
  const unlinked = swap(swap(html, /<link[^>]*>/g, ""), "<title>", `${icon}<title>`);
  return withPolicy(swap(unlinked, /<script>boot\(.*?<\/script>/s, `<script type="module">${app}</script>`), "");
}

/**
 * Moves the style sheets that follow the marker into a file of their own.
 * @param {string} html
 */
function withLateStyles(html) {
  const [whole, sheets] = /<meta[^>]*late-styles[^>]*>((?:\s*<style.*?<\/style>)+)/s.exec(html) ?? ["late styles", ""];
  const css = sheets.replace(/<\/?style[^>]*>/g, "");
  const name = `late-${shortHash(css)}.css`;
  writeFileSync(join(folder, name), css);
  return swap(html, whole, `<meta name="late-styles" content="./${name}">`);
}

// Trunk leaves the comments of the inline script in, and every visitor would download them first.
let html = read("index.html").toString().replace(/<script>.*?<\/script>/s, (script) => script.replace(/\n\s*(\/\/|\/\*\*|\*).*/g, "").replace(/\n +/g, "\n"));
writeFileSync(join(folder, "nimsum.html"), singleFile(html));
html = withLateStyles(html);

// Trunk leaves these two names without a hash, so a cache could pair them with another release.
for (const name of ["nimsum.js", "nimsum_bg.wasm"]) {
  const hashed = name.replace(".", `-${shortHash(read(name))}.`);
  renameSync(join(folder, name), join(folder, hashed));
  html = swap(html, `./${name}`, `./${hashed}`);
}
// Link previews need an absolute address, which only the host knows.
if (process.env.SITE_URL) html = swap(html, "./preview.png", `${process.env.SITE_URL.replace(/\/$/, "")}/preview.png`);

const name = shortHash(html);
writeFileSync(join(folder, "index.html"), withPolicy(swap(html, "<title>", `<meta name="release" content="${name}"><title>`), "'self'"));

// A cached page starts with the whole build, and needs neither the single file nor the preview.
const isNeeded = (/** @type {string} */ file) => !/^(opening|nimsum\.html|preview|sw\.js|[._])/.test(file);
const files = readdirSync(folder).filter(isNeeded).map((file) => [`./${file.replace("index.html", "")}`, integrity(read(file))]);
const worker = readFileSync(new URL("../static/sw.js", import.meta.url), "utf8");
writeFileSync(join(folder, "sw.js"), swap(worker, '{ name: "", files: [] }', JSON.stringify({ name: shortHash(files.join()), files })));
