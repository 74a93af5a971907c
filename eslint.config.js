import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } },
    // The page calls boot.js's top-level function from a script that Trunk writes.
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
