#!/bin/bash
# Mines a puzzle, and proves the board's puzzles. Usage: puzzles_test.sh RIPOSTE DATA_DIR
source "$(dirname "$0")/expect.sh"

printf '6k1/5ppp/8/8/8/8/8/M3K3[M-U-m-u-] w - - 0 1\nMa8# 1-0\n' > "$scratch/game.pgn"
expect 0 'bm Ma8#; dm 1; c0 "Chancellor"' puzzles "$scratch/game.pgn"
cp "$scratch/output" "$scratch/mined.epd"
expect 0 "^Solved: 1 of 1$" solve "$scratch/mined.epd" --prove
expect 1 "no puzzle was found" puzzles "$data/records/unicode-en-dash-win.pgn"
expect 2 "turns" puzzles "$scratch/game.pgn" --turns 6
expect 2 "missing.ini" play --no-browser --port 0 --variant-path "$scratch/missing.ini"

expect 0 "^Solved: 192 of 192$" solve "$data/../../protocol/web/page/puzzles.epd" --prove
