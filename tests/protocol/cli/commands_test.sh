#!/bin/bash
# Runs the program as a script would. Usage: commands_test.sh RIPOSTE DATA_DIR
source "$(dirname "$0")/expect.sh"

root=$(dirname "$0")/../../..
source "$root/protocol/cli/completion.bash"
# completes WORD...: prints what Tab offers for the last word.
completes() {
    COMP_WORDS=("$riposte" "$@")
    COMP_CWORD=$#
    _riposte "$riposte" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
test "$(completes m)" = "match merge"
test "$(completes perft --d)" = "--depth --divide"
test "$(completes perft --variant mu)" = musketeer

for command in $(completes ""); do
    [[ $command != -* ]] || continue
    "$riposte" "$command" --help | grep -c "^  riposte $command" > /dev/null
    expect 2 "nonsense" "$command" --nonsense
    grep -Eq "^\.B[IR]? +\"?$command" "$root/docs/riposte.6"
done
expect 0 "^Riposte [0-9]" --version
expect 2 "unknown command 'pertf'" pertf

expect 0 "^Nodes searched: 8902$" perft --depth 3 --divide
expect 0 "^Nodes searched: 195507$" perft --depth 4 \
    --fen "ca******/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/CA****** w KQkq - 0 1"
expect 0 "^Nodes searched: 64$" perft --variant musketeer --moves "H E" --depth 2
expect 2 "no-such-encoding" --encoding no-such-encoding
expect 2 "--depth must be" perft --depth -1
expect 2 "give --depth" perft
expect 2 "needs quotes" perft --depth 1 --moves e2e4 e7e5
expect 2 "'e2e5' is not legal" perft --depth 1 --moves e2e5

forfeits=$data/musketeer-forfeit.epd
expect 0 " 0 mismatches" perft --suite "$forfeits" --option CheckForfeitsGate=true
expect 1 " [1-9][0-9]* mismatches" perft --suite "$forfeits"
printf '\n8/8/8/8/8/8/8/8 w - - ;D1 0\n' > "$scratch/bad.epd"
expect 2 "bad.epd: line 2: .*no white king" perft --suite "$scratch/bad.epd"
expect 2 "missing.epd" perft --suite "$scratch/missing.epd"

expect 0 "^[0-9]+ nodes [0-9]+ nps$" bench --depth 3
expect 0 "^[0-9]+ nodes [0-9]+ nps$" bench --depth 3 --variant amazon
bench_nodes() { "$riposte" bench --depth 4 --variant chess "$@" | awk 'END { print $1 }'; }
test "$(bench_nodes --option EvalFile=none)" != "$(bench_nodes)"

for _ in {1..10}; do
    printf '[WhiteElo "1500"]\n[BlackElo "1600"]\n\n1. e4 e5 *\n\n'
done > "$scratch/rated.pgn"
fit=(fit --epochs 1 --out "$scratch/weights.inc")
expect 0 "^epoch 1 of 1: training loss" "${fit[@]}" "$scratch/rated.pgn"
test "$(tr -dc F < "$scratch/weights.inc")" = "$(tr -dc F < "$root/engine/rated/weights.inc")"
mv "$scratch/weights.inc" "$scratch/first.inc"
expect 0 "training loss" "${fit[@]}" --option EvalFile=none "$scratch/rated.pgn"
test "$(< "$scratch/weights.inc")" != "$(< "$scratch/first.inc")"
expect 2 "folder does not exist" fit --out "$scratch/no/weights.inc" "$scratch/rated.pgn"
grep -v Elo "$scratch/rated.pgn" > "$scratch/unrated.pgn"
expect 2 "WhiteElo or BlackElo" "${fit[@]}" "$scratch/unrated.pgn"
expect 2 "is not the weights" fit --out "$scratch/unrated.pgn" "$scratch/rated.pgn"

expect 0 "^3 games" selfplay --variant musketeer --games 3 --nodes 20 --out "$scratch/games"
grep -Eq '^White scores: [0-9.]+% \+/- [0-9.]+%$' "$scratch/output"
expect 2 "nodes=20.*nodes=21" selfplay --variant musketeer --games 3 --nodes 21 --out "$scratch/games"
expect 0 "validation loss" train --epochs 1 --width 64 --out "$scratch/new.nnue" "$scratch/games"
go_on=(train --epochs 1 --out "$scratch/next.nnue" --from)
expect 0 "validation loss" "${go_on[@]}" "$scratch/new.nnue" "$scratch/games"
expect 0 "validation loss" "${go_on[@]}" "$scratch/new.nnue" --width 128 "$scratch/games"
expect 2 "64.* width of 128" "${go_on[@]}" "$scratch/next.nnue" --width 64 "$scratch/games"
expect 2 "another game" "${go_on[@]}" "$data/format-1/chess2.nnue" "$scratch/games"
expect 2 "not a Riposte network" "${go_on[@]}" "$forfeits" "$scratch/games"
expect 2 "not a file of Riposte's" train --out "$scratch/new.nnue" "$forfeits"
# scores_with NETWORK: prints the scores of a short search from the start position.
scores_with() {
    printf 'setoption name EvalFile value %s\ngo depth 3\n' "$1" | "$riposte" | grep -o "score cp [-0-9]*"
}
trained=$(scores_with "$scratch/new.nnue")
test "$trained" != "$(scores_with "")"
test "$trained" != "$(scores_with none)"

expect 0 "^Solved: 60 of 60$" solve --prove "$data/chess2-wins.epd"
printf '6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8; id "x";\n' > "$scratch/miss.epd"
expect 1 "^Solved: 0 of 1$" solve --nodes 100 "$scratch/miss.epd"
grep -q "^line 1: 'x': wanted not Ra8#" "$scratch/output"
expect 2 "bad.epd: line 2: .*no white king" solve "$scratch/bad.epd"

"$riposte" value --piece RK2 --games 1 --nodes 10 > /dev/null 2> "$scratch/notes" || test $? = 1
grep -q "^note: .*RK2" "$scratch/notes"

# A match folder of format 1 resumes without losing a game.
resumes() {
    local name=$1
    shift
    cp -r "$data/format-1/$name" "$scratch"
    rm "$scratch/$name/summary.json"
    "$riposte" match --games 2 --out "$scratch/$name" --engine name=a --engine name=b "$@" > /dev/null
    cmp "$data/format-1/$name/games.pgn" "$scratch/$name/games.pgn"
    # The samples store an Elo error of 0 for their single pair of games, and lack the later keys.
    diff -I '"elo_error"' -I '"repeated_games"' -I '"white_score' -I '"draw_rate' \
        "$data/format-1/$name/summary.json" "$scratch/$name/summary.json"
}
resumes musketeer-match --variant musketeer --nodes 300 --maxmoves 20
resumes chess2-match --variant chess2 --armies ac --seed 3 --nodes 500 --maxmoves 30
