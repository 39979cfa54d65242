import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  // tsc checks the page's names, and knows those that gl.js defines.
  { files: ["assets/web/**"], rules: { "no-undef": "off" } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
