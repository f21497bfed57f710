import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "eqeqeq": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines-per-function": ["error", 45],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Add text, never markup." }))],
    },
  },
];
