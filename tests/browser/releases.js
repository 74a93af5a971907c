// Other releases for tests to serve, made from Trunk's output as ./x build makes the real one.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Lets `change` edit a copy of Trunk's output, and finishes that into `folder`. */
export function release(folder, change, variables = {}) {
  const built = `${folder}-trunk`;
  cpSync("target/trunk", built, { recursive: true });
  change(built);
  execFileSync(process.execPath, ["scripts/finish-site.js", built, folder], { env: { ...process.env, ...variables } });
  return folder;
}

export function editPage(built, before, after) {
  const file = join(built, "index.html");
  writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
}

const ACCENTED = { a: "á", e: "é", i: "í", o: "ö", u: "ü", y: "ý", A: "Å", E: "É", I: "Î", O: "Ö", U: "Û" };

/** A word with accents, and with letters added as `length` asks. */
function stretch(word, length) {
  return [...word]
    .map((letter) => ACCENTED[letter] ?? letter)
    .join("")
    .padEnd(length, "ñ");
}

/** A text, or a tree of them, 40% longer and with no word that could pass for English. */
export function pseudo(text) {
  if (typeof text !== "string")
    return Object.fromEntries(Object.entries(text).map(([name, inner]) => [name, pseudo(inner)]));
  const isWord = (piece) => /^[A-Za-z]+$/.test(piece);
  const pieces = text.split(/(\{\w+\}|[A-Za-z]+)/);
  let lettersLeft = pieces.filter(isWord).join("").length;
  let extraLeft = Math.ceil(0.4 * text.replace(/\{\w+\}|\*/g, "").length);
  const grow = (word) => {
    const extra = Math.ceil((extraLeft * word.length) / lettersLeft);
    lettersLeft -= word.length;
    extraLeft -= extra;
    return stretch(word, word.length + extra);
  };
  return pieces.map((piece) => (isWord(piece) ? grow(piece) : piece)).join("");
}

/** Adds the language `en-XA` as a translator would: one file, and one line. */
export function addPseudoLanguage(built) {
  writeFileSync(
    join(built, "locales/en-XA.json"),
    JSON.stringify(pseudo(JSON.parse(readFileSync("locales/en.json", "utf8")))),
  );
  editPage(
    built,
    '<link rel="program"',
    '<link rel="catalogue" href="./locales/en-XA.json" hreflang="en-XA" title="Pséüdö">$&',
  );
}
