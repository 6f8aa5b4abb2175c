import js from "@eslint/js";
import globals from "globals";

import { tooNew } from "./scripts/oldest-browsers.js";

const message = "The oldest supported browsers lack it.";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Classic scripts, in syntax that old phones understand.
  {
    files: ["static/**"],
    languageOptions: { sourceType: "script", ecmaVersion: 2020, globals: globals.browser },
    rules: {
      "no-restricted-globals": ["error", ...tooNew.globals.map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...tooNew.members.map((property) => ({ property, message }))],
      "no-restricted-syntax": ["error", { selector: "CallExpression[callee.property.name='at'], Literal[bigint], Literal[regex.pattern=/\\(\\?<[=!]/]", message }],
    },
  },
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**", "scripts/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
