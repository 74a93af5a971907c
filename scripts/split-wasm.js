// Replaces the program in Trunk's output with a first file and parts: `node scripts/split-wasm.js target/trunk`.
// The splitter must run between cargo and wasm-bindgen, where Trunk has no hook. So this starts from cargo's output.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

// --gufa is left out, because it removes code that a part needs.
const OPTIMISATIONS = [
  "--one-caller-inline-max-function-size=20",
  "--low-memory-unused",
  ...["--flatten", "--rereloop", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  // In order of their names, the copies of a generic function lie together and compress better.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

const built = process.argv[2];
const split = join(built, "split");
const run = promisify(execFile);

const metadata = JSON.parse((await run("cargo", ["metadata", "--no-deps", "--format-version=1"])).stdout);
const input = join(metadata.target_directory, "wasm32-unknown-unknown/release/nimsum.wasm");
await run("wasm-split-cli", [input, split, "--out-name", "nimsum"]);
const main = join(split, "nimsum.wasm");
await run("wasm-bindgen", [main, "--out-dir", built, "--target", "web", "--no-demangle", "--keep-lld-exports"]);
rmSync(main);

const files = readdirSync(split).filter((name) => name.endsWith(".wasm"));
const program = join(built, "nimsum_bg.wasm");
const waiting = [[program, program], ...files.map((name) => [join(split, name), join(built, name)])].values();
// The loops share one iterator, so each file is taken once.
async function optimiseWaiting() {
  for (const [from, to] of waiting) await run("wasm-opt", [from, "-o", to, ...OPTIMISATIONS]);
}
await Promise.all(Array.from({ length: availableParallelism() }, optimiseWaiting));

// wasm-bindgen ends the name of each import in a hash, and those come to 5 kB that cannot be compressed.
// Numbers of the same length keep the names apart, and leave every offset in the wasm as it is.
/** @type {Map<string, string[]>} */
const hashes = new Map();
for (const path of [program, join(built, "nimsum.js")]) {
  const numbered = readFileSync(path, "latin1").replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (_, name, hash) => {
    const known = [...new Set([...(hashes.get(name) ?? []), hash])];
    hashes.set(name, known);
    return name + String(known.indexOf(hash)).padStart(hash.length, "0");
  });
  writeFileSync(path, numbered, "latin1");
}

// The splitter's loading code gets our `fetch`, which knows the published names and retries.
const loading = readFileSync(join(split, "__wasm_split.js"), "utf8");
writeFileSync(join(built, "__wasm_split.js"), `import { fetchPartFile as fetch } from "./parts.js";\n${loading}`);

/**
 * The parts that need a file. The loading code names them in a comment above each shared chunk.
 * @param {string} name
 */
function partsOf(name) {
  const [, part, chunk] = /^(?:split_(\w+)|(chunk_\d+))\.wasm$/.exec(name) ?? [];
  const parts = part ?? new RegExp(`/\\* (.+) \\*/\nconst __${chunk} `).exec(loading)?.[1].replaceAll(",", "");
  if (!parts) throw new Error(`No part is known to need ${name}`);
  return parts;
}

const links = files.map(
  (name) => `<link rel="part" href="./${name}" data-name="${name}" data-parts="${partsOf(name)}">`,
);
const page = join(built, "index.html");
writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${links.join("")}</head>`));
rmSync(split, { recursive: true });
