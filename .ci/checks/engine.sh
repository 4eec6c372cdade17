#!/bin/bash
# Every perft count at full depth, and one bench signature on every CPU path.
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
portable=$(RIPOSTE_CPU=portable "$riposte" bench | tail -n 1)
echo "best path: $best; portable path: $portable"
test "${best%% *}" = "${portable%% *}"

/usr/bin/python3 -m flake8 --max-line-length 100 bench/peers
/usr/bin/python3 -m mypy --strict --cache-dir=/dev/null bench/peers
