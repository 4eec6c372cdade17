#!/bin/bash
# Lints and type-checks the page of `riposte play`, proves its puzzles, and plays on it in Chromium.
# Usage, from the project's root: bash .ci/checks/web.sh build/riposte
set -euo pipefail

tools=tests/browser/node_modules/.bin
npm ci --prefix tests/browser --ignore-scripts --no-audit --no-fund

"$tools/prettier" --print-width 100 --check 'protocol/web/**/*.{js,mjs,ts,css}' 'tests/browser/**/*.js'
"$tools/eslint" --config tests/browser/eslint.config.js protocol/web tests/browser/{*.js,tools,walk}
for project in tests/browser/tsconfig*.json; do "$tools/tsc" --project "$project"; done
bash tests/protocol/cli/puzzles_test.sh "$1" tests/data
RIPOSTE="$1" node --test --test-reporter=spec tests/browser/ci.js
