#!/bin/bash
# Plays 10,000 fast games over all variants, and 1,000 more on a 0.2+0.002 clock. Any crash, hang,
# illegal action or loss on time fails it. The clock needs a quiet machine; the same command resumes.
#
# Usage: soak.sh RIPOSTE FOLDER [fast|clock]
set -euo pipefail
(($# >= 2)) || { echo "usage: $0 RIPOSTE FOLDER [fast|clock]" >&2 && exit 2; }
riposte=$1
folder=$2
part=${3:-}

# soak NAME GAMES LIMIT... Musketeer Chess and Chess 2 get 35% of the games each.
soak() {
    local share variant out games
    for share in musketeer:35 chess2:35 seirawan:10 chess:4 fischerandom:4 almost:4 amazon:4 chigorin:4; do
        variant=${share%:*}
        games=$(($2 * ${share#*:} / 100))
        out=$folder/$1-$variant
        "$riposte" match --variant "$variant" --games $games "${@:3}" --out "$out" \
            --concurrency "$(getconf _NPROCESSORS_ONLN)" --each option.Hash=1 \
            --engine name=a --engine name=b > "$out.log" 2>&1 || { cat "$out.log" && exit 1; }
        local normal
        normal=$(grep -c '^\[Termination "normal"\]' "$out/games.pgn")
        echo "$1 $variant: $normal of $games games ended by the rules"
        test "$normal" = $games
    done
}

mkdir -p "$folder"
[[ $part == clock ]] || soak fast 10000 --nodes 200
[[ $part == fast ]] || soak clock 1000 --tc 0.2+0.002
