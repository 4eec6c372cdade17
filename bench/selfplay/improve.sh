#!/bin/bash
# Improves one embedded network: self-play, train, test by SPRT, promote, and repeat.
# Run the same command again to resume.
#
# Usage, from the project's root and after a build: improve.sh musketeer|chess2 FOLDER
# Settings, from the environment:
: "${GAMES:=50000}"     # self-play games per round
: "${NODES:=2000}"      # nodes per self-play move
: "${ENDINGS:=10}"      # percentage of games that start from a random ending
: "${WIDTH:=}"          # train a new network of this width; by default, continue the embedded one
: "${TEST_GAMES:=3000}" # the game limit of each SPRT
: "${TC:=1+0.01}"       # the time control of each SPRT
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

# promote NETWORK: embeds it, and keeps the network that it replaces, which may be uncommitted.
promote() {
    cmp -s "$1" "$embedded" && return
    local backup temporary
    backup=$(mktemp "$here/replaced.nnue.XXXXXX")
    cp "$embedded" "$backup"
    temporary=$(mktemp "$embedded.XXXXXX")
    cp -p "$1" "$temporary"
    touch "$temporary"
    mv "$temporary" "$embedded"
}

for ((round = 1; round <= ROUNDS; round++)); do
    here=$folder/round-$round
    [[ -e $here/verdict ]] && continue
    cmake --build build --target riposte --parallel "$cores" > /dev/null
    if [[ ! -e $here/new.nnue ]]; then
        build/riposte selfplay --variant "$variant" --games "$GAMES" --nodes "$NODES" \
            --endings "$ENDINGS" --seed "$round" --threads "$cores" --out "$here/games"
        build/riposte train "${start[@]}" --out "$here/new.nnue" "$folder"
    fi
    # A run that was stopped during a promotion already embeds the new network.
    if ! cmp -s "$here/new.nnue" "$embedded" || [[ ! -e $here/test/summary.json ]]; then
        build/riposte match --variant "$variant" --games "$TEST_GAMES" --tc "$TC" --seed "$round" \
            --concurrency "$cores" --sprt elo0=0,elo1=15 --out "$here/test" \
            --engine "name=new,option.EvalFile=$here/new.nnue" --engine name=embedded
    fi
    verdict=rejected
    if grep -q '"H1"' "$here/test/summary.json"; then
        promote "$here/new.nnue"
        cmake --build build --target riposte --parallel "$cores" > /dev/null
        verdict=promoted
    fi
    echo "round $round: $verdict" | tee "$here/verdict"
done
