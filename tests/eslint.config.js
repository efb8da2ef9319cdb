import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  // The tests of the explorer hand some of their functions to the browser.
  { files: ["src/**", "tests/explorer/**"], languageOptions: { globals: globals.browser } },
];
