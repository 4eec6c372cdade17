#!/bin/bash
# Lints and type-checks both packages of the library. Installs the Python one with pip, outside the
# checkout, and runs its tests and the manual's examples. .ci/ports/library.sh has the slower checks.
# Usage: bash .ci/checks/library.sh
source "$(dirname "$0")/../common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tools=tests/browser/node_modules/.bin
[[ -x $tools/tsc ]] || npm ci --prefix tests/browser --ignore-scripts --no-audit --no-fund
scripts=(protocol/node/src tests/protocol/node bench/peers/*.mjs)
"$tools/prettier" --print-width 100 --check "${scripts[@]}"
"$tools/eslint" --config tests/protocol/node/eslint.config.js "${scripts[@]}"
"$tools/tsc" --project protocol/node/tsconfig.json

/usr/bin/python3 -m flake8 --max-line-length 100 --filename '*.py' {,tests/}protocol/python
/usr/bin/python3 -m mypy --strict --cache-dir=/dev/null {,tests/}protocol/python

/usr/bin/python3 -B -m pip install --no-build-isolation --no-index --root-user-action ignore \
    --config-settings "build-dir=$PWD/build-python" --target "$scratch" ./protocol/python
PYTHONPATH=$scratch /usr/bin/python3 -B -m unittest discover tests/protocol/python '*_test.py'
