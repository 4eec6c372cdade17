// Run from the project's root, so that it reaches the page: see .ci/checks/web.sh.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["protocol/web/page/**/*.js", "protocol/web/wasm/site/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Use dom.js, which keeps text as text.",
        })),
      ],
    },
  },
  {
    files: ["tests/browser/walk/probe.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["tests/browser/**/*.js", "protocol/web/wasm/*.mjs"],
    languageOptions: { globals: globals.node },
  },
];
