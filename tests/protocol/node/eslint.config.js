// The page's rules, for the npm package. Run it from the project's root: see .ci/checks/library.sh.

import pageRules from "../../browser/eslint.config.js";
import globals from "../../browser/node_modules/globals/index.js";

export default [
  ...pageRules,
  { files: ["protocol/node/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js", "bench/**/*.mjs"], languageOptions: { globals: globals.node } },
];
