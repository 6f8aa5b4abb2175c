import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Classic scripts, in syntax that old phones understand.
  { files: ["static/**"], languageOptions: { sourceType: "script", ecmaVersion: 2020, globals: globals.browser } },
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
