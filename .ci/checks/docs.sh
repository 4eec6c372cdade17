#!/bin/bash
# The manual's links and the paths that it names.
# Usage, from the project's root: bash .ci/checks/docs.sh
set -euo pipefail

/usr/bin/python3 -m flake8 --max-line-length 100 tests/docs
/usr/bin/python3 -B tests/docs/check_links.py
