import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  {
    files: ["static/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: "readonly" } },
    // loader.js calls its top-level function, and ES5 has no catch without a name.
    rules: { "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
  {
    files: ["static/*.js"],
    ignores: ["static/boot.js", "static/sw.js"],
    languageOptions: { globals: { ...globals.browser, showTexts: "readonly" } },
  },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
