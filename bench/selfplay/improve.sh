#!/bin/bash
# Repeats generate, train, test and promote for one game. The same command resumes.
#
# Usage, from the project's root and after a build: improve.sh musketeer|chess2 FOLDER
# Settings, from the environment:
: "${GAMES:=50000}"     # self-play games in a round
: "${NODES:=2000}"      # for each of their moves
: "${ENDINGS:=10}"      # percent of them that start from a random ending
: "${WIDTH:=}"          # of a network to train afresh; otherwise the embedded one trains on
: "${TEST_GAMES:=3000}" # the most that a test plays
: "${TC:=1+0.01}"       # its clock
: "${ROUNDS:=1000}"
set -euo pipefail

case ${1:-}:$# in
    musketeer:2) embedded=eval/networks/chess.nnue ;;
    chess2:2) embedded=eval/networks/chess2.nnue ;;
    *) echo "usage: $0 musketeer|chess2 FOLDER" >&2 && exit 2 ;;
esac
variant=$1
start=(--from "$embedded")
[[ -z $WIDTH ]] || start=(--width "$WIDTH")
mkdir -p "$2"
folder=$(realpath "$2")
cores=$(getconf _NPROCESSORS_ONLN)

for ((round = 1; round <= ROUNDS; round++)); do
    here=$folder/round-$round
    [[ -e $here/verdict ]] && continue
    cmake --build build --target riposte --parallel "$cores" > /dev/null
    if [[ ! -e $here/new.nnue ]]; then
        build/riposte selfplay --variant "$variant" --games "$GAMES" --nodes "$NODES" \
            --endings "$ENDINGS" --seed "$round" --threads "$cores" --out "$here/games"
        build/riposte train "${start[@]}" --out "$here/new.nnue" "$folder"
    fi
    build/riposte match --variant "$variant" --games "$TEST_GAMES" --tc "$TC" --seed "$round" \
        --concurrency "$cores" --sprt elo0=0,elo1=15 --out "$here/test" \
        --engine "name=new,option.EvalFile=$here/new.nnue" --engine name=embedded
    verdict=rejected
    if grep -q '"H1"' "$here/test/summary.json"; then
        cp "$here/new.nnue" "$embedded"
        cmake --build build --target riposte --parallel "$cores" > /dev/null
        verdict=promoted
    fi
    echo "round $round: $verdict" | tee "$here/verdict"
done
