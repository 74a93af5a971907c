// Keeps the look of each shared control in its own sheet under styles/controls.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { transform } from "lightningcss";

const CONTROLS = ["button", "choice", "switch-field", "stepper", "pick", "note", "plain-table", "sheet", "sheet-head"];
const CONTROL_TAGS = ["dialog", "input", "select", "textarea"];
/** Properties that place a control, and custom properties. */
const PLACEMENT =
  /^(--|margin|flex($|-basis|-grow)|grid-(area|row|column)|(min-|max-)?width$|height$|display$|order$|overflow-wrap$)/;

/**
 * Whether the element that `selector` styles is a shared control.
 * @param {import("lightningcss").Selector} selector
 * @returns {boolean}
 */
function isControl(selector) {
  return selector.slice(selector.findLastIndex(({ type }) => type === "combinator") + 1).some((part) => {
    if (part.type === "class") return CONTROLS.includes(part.name);
    if (part.type === "type") return CONTROL_TAGS.includes(part.name);
    return part.type === "pseudo-class" && part.kind === "is" && part.selectors.some(isControl);
  });
}

/**
 * The properties other than placement that `css` sets on shared controls.
 * @param {string} css
 */
function restyled(css) {
  /** @type {string[]} */
  const found = [];
  /** @param {import("lightningcss").StyleRule} rule */
  const note = ({ selectors, declarations, loc }) => {
    if (!selectors.some(isControl)) return;
    for (const each of [...(declarations?.declarations ?? []), ...(declarations?.importantDeclarations ?? [])]) {
      let name = String(each.property);
      if (each.property === "custom") name = each.value.name;
      if (each.property === "unparsed") name = each.value.propertyId.property;
      if (!PLACEMENT.test(name)) found.push(`line ${loc.line + 1}: ${name}`);
    }
  };
  transform({ filename: "", code: Buffer.from(css), visitor: { Rule: { style: ({ value }) => note(value) } } });
  return found;
}

test("a restyled control is detected", () => {
  const css = "@media print { .a :is(.b, .button) { --button-gap: 0; margin: 0; padding: var(--c); color: red } }";
  assert.deepEqual(restyled(css), ["line 1: padding", "line 1: color"]);
});

test("feature sheets only place shared controls, or set their custom properties", () => {
  // base.css resets the browser's own styles.
  for (const name of readdirSync("styles").filter((name) => name.endsWith(".css") && name !== "base.css")) {
    assert.deepEqual(restyled(readFileSync(`styles/${name}`, "utf8")), [], name);
  }
});
