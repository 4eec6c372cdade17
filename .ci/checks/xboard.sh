#!/bin/bash
# Lints the scripts that drive GUIs, then plays games in real XBoard.
# Usage, from the project's root: bash .ci/checks/xboard.sh build/riposte
set -euo pipefail

/usr/bin/python3 -m flake8 --max-line-length 100 tests/end_to_end
xvfb-run -a /usr/bin/python3 -B tests/end_to_end/xboard_matches.py "$1"
xvfb-run -a /usr/bin/python3 -B tests/end_to_end/xboard_pieces.py "$1" \
    tests/data/pieces/kinds.ini --variants medley --games 2
