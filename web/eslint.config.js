import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    // These run in Node, and hand some of their functions to the page.
    files: ["tests/**", "benchmarks/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, pairfall: "readonly", probe: "readonly" } },
  },
];
