#!/bin/bash
# Tournaments against outside programs: pgn-extract, Fairy-Stockfish and Dask.
set -euo pipefail
riposte=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$PATH:/usr/games

for variant in chess fischerandom; do
    "$riposte" match --variant $variant --games 20 --nodes 300 --out "$scratch/$variant" \
        --engine 'name=a "quoted" \name' --engine name=b
    pgn-extract -s --nobadresults -l"$scratch/complaints" -o"$scratch/accepted.pgn" \
        "$scratch/$variant/games.pgn"
    diff /dev/null "$scratch/complaints"
    test "$(grep -c '^\[GameNumber ' "$scratch/accepted.pgn")" = 20
done

for variant in chess fischerandom seirawan; do
    "$riposte" match --variant $variant --games 2 --depth 3 --out "$scratch/xboard-$variant" \
        --engine name=riposte --engine name=fairy,cmd=fairy-stockfish,proto=xboard
    test "$(grep -c '^\[Termination "normal"\]' "$scratch/xboard-$variant/games.pgn")" = 2
done

"$riposte" match --variant-path docs/examples/variants.ini --variant centaurs --games 2 --depth 2 \
    --out "$scratch/own" --engine name=uci --engine name=xboard,proto=xboard
test "$(grep -c '^\[Termination "normal"\]' "$scratch/own/games.pgn")" = 2

# The king castles by one square here, which Fairy-Stockfish writes like a plain step.
printf '%s\n' '[v:chess]' 'startFen = r2k3r/pppppppp/8/8/8/8/PPPPPPPP/R2K3R w KQkq - 0 1' > "$scratch/v.ini"
for protocol in uci xboard; do
    "$riposte" match --variant-path "$scratch/v.ini" --variant v --games 10 --depth 3 --maxmoves 20 \
        --out "$scratch/castling-$protocol" --engine name=riposte \
        --engine name=fairy,cmd=fairy-stockfish,proto=$protocol
    grep -q O-O-O "$scratch/castling-$protocol/games.pgn"
    test "$(grep -c '^\[Termination "illegal move"\]' "$scratch/castling-$protocol/games.pgn")" = 0
done

/usr/bin/python3 -m flake8 --max-line-length 100 bench/cluster tests/bench/cluster
# Dask's own functions are mostly untyped, and following them would take minutes.
/usr/bin/python3 -m mypy --strict --follow-imports skip --cache-dir /dev/null bench/cluster
RIPOSTE=$riposte /usr/bin/python3 tests/bench/cluster/run_shards_test.py
