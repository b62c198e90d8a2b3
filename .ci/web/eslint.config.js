import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: [".ci/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
