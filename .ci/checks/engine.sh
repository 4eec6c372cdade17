#!/bin/bash
# Every perft count at full depth, the pinned bench signature on every CPU path, and low memory.
# Usage, from the project's root: bash .ci/checks/engine.sh build/riposte
set -euo pipefail
riposte=$1

for variant in chess chess960 musketeer chess2; do
    "$riposte" perft --variant $variant --suite tests/data/$variant.epd
done
"$riposte" perft --option CheckForfeitsGate=true --suite tests/data/musketeer-forfeit.epd

# Counts that others published are not ours to ship, so they are checked only where they are at hand.
published=${RIPOSTE_PUBLISHED_PERFT:-../shared/perft}
if [[ -d $published ]]; then
    "$riposte" perft --suite "$published/chess2-published.epd"
    "$riposte" perft --suite <(zcat "$published/musketeer-published.csv.gz" | sed 's/,/ ;D4 /')
else
    echo "no folder $published: the published counts are not checked"
fi

best=$("$riposte" bench | tail -n 1)
for path in portable avx2 pext; do
    report=$(RIPOSTE_CPU=$path "$riposte" bench)
    # A CPU that lacks a path runs a lower one, so say which ran.
    sed -n '1,2p;$p' <<< "$report" | paste -s -d ,
    test "$(awk 'END { print $1 }' <<< "$report")" = "${best%% *}"
done
if [[ ${best%% *} != "$(< bench/signature)" ]]; then
    echo "play has changed: if that is meant, put ${best%% *} into bench/signature"
    exit 1
fi

# These are not among the tests, because a sanitized build cannot start under a memory limit.
refused=$(ulimit -v 600000 && printf '%s\n' "setoption name Threads value 256" \
    "setoption name Hash value 4096" "go depth 5" | "$riposte")
test "$(grep -c "not enough memory or threads" <<< "$refused")" = 2
grep -q "^bestmove [a-h]" <<< "$refused"
refused=$(ulimit -v 600000 && printf '%s\n' "go movetime 200" "setoption name Hash value 4096" \
    "go depth 5" | "$riposte")
grep -q "error: .*lower Hash, whose old value stays" <<< "$refused"
test "$(grep -c "^bestmove [a-h]" <<< "$refused")" = 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
advises() {
    local advice
    advice=$(ulimit -v 600000 && ! "$riposte" "${@:2}" 2>&1 > /dev/null)
    grep -q -- "lower .*$1" <<< "$advice"
}
advises --hash perft 5 --hash 1024
# Perft starts one thread at most for each root move, and this position has 218.
advises --threads perft 3 --threads 256 --fen "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
advises --threads selfplay --games 1000 --nodes 10 --threads 256 --out "$scratch/games"
advises --concurrency match --games 2 --depth 1 --concurrency 1000 --out "$scratch/match" \
    --engine name=a --engine name=b

/usr/bin/python3 -m flake8 --max-line-length 100 bench/peers bench/tuning tests/bench/tuning
/usr/bin/python3 -m mypy --strict --cache-dir=/dev/null bench/peers bench/tuning
RIPOSTE=$riposte /usr/bin/python3 -B tests/bench/tuning/spsa_test.py
