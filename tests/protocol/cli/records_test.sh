#!/bin/bash
# Reading records and suites from the command line. Usage: records_test.sh RIPOSTE DATA_DIR
source "$(dirname "$0")/expect.sh"
cd "$data/records"

expect 0 "^2 positions, 4 counts, 0 mismatches$" perft --suite suite-counts-with-slashes.epd
bad_section=(perft --variant-path variants-one-bad-section.ini --variant)
expect 0 "^Nodes searched: 9462$" "${bad_section[@]}" cavalry --depth 3
expect 2 "mustCapture" "${bad_section[@]}" greedy --depth 1
expect 0 "^Nodes searched: 15706$" perft --variant-path variants-cosmetic-keys.ini --variant prelates 3

expect 0 "^4D1k1/6r1/.* b - - 5 31$" convert xboard-musketeer.pgn --to fen
test "$("$riposte" convert ../format-1/chess2.selfplay | "$riposte" convert - --to fen | wc -l)" = 8
expect 2 "--to must be pgn or fen" convert xboard-musketeer.pgn --to epd
expect 2 "holds no game" convert /dev/null
expect 2 "give a file" annotate
expect 0 "" annotate null-move-z0.pgn --nodes 200
grep -q '^\[WhiteAccuracy "[0-9.]*"\]' "$scratch/output"

status=0
printf '1. e4 *\n\n1. e5 *\n\n1. d4 *' | "$riposte" convert - > "$scratch/good.pgn" 2> "$scratch/notes" ||
    status=$?
test $status = 2
grep -q "game 2 is skipped: line 3: 'e5' is not legal" "$scratch/notes"
test "$(grep '^1\. ' "$scratch/good.pgn" | tr '\n' '|')" = "1. e4 *|1. d4 *|"

printf '4k3/8/8/8/8/8/8/R3K3 w - - bm Kd1; id "\xC8\xE2\xE0\xED";\n' > "$scratch/russian.epd"
expect 0 "" convert "$scratch/russian.epd" --encoding windows-1251
grep -q "Иван" "$scratch/output"
expect 0 "" convert "$scratch/russian.epd"
grep -q "russian.epd: line 1: .* Windows-1252" "$scratch/output"
expect 2 "not valid UTF-8" solve "$scratch/russian.epd" --encoding UTF-8
expect 2 "unknown encoding" annotate "$scratch/russian.epd" --encoding klingon

expect 0 "^Nodes searched: 8902$" perft 3
expect 2 "belongs to no flag" perft 3 --depth 2
signature() { tail -n 1 | cut -d ' ' -f 1; }
nodes=$("$riposte" bench --depth 2 | signature)
test "$("$riposte" bench 2 | signature)" = "$nodes"
test "$(echo "bench 2" | "$riposte" | signature)" = "$nodes"
test "$("$riposte" perft 1 --divide=false | wc -l)" = 2

pair=(--games 2 --depth 1 --maxmoves 1 --engine name=a --engine name=b)
expect 0 "pairs by points" match "${pair[@]}" --own-setup=false --plies 2 --out "$scratch/match"
test "$(grep -c '^Finished game [12], [ab] vs [ab]: 1/2-1/2 {Draw' "$scratch/output")" = 2
test "$(grep -c -- '+/- 0\.0' "$scratch/output")" = 0
