#!/bin/bash
# Checks that no command overwrites a file that is not its own output, or ignores a failed write.
# Usage: outputs_test.sh RIPOSTE DATA_DIR
source "$(dirname "$0")/expect.sh"
cd "$scratch"

selfplay=(selfplay --games 3 --nodes 20)
train=(train --epochs 1 --width 64)
value=(value --piece N --games 2 --nodes 10)
expect 0 "^3 games" "${selfplay[@]}" --out games

# refuses FILE PATTERN ARGUMENT...: the command is refused, and the file is unchanged.
refuses() {
    local file=$1
    shift
    cp "$file" before
    expect 2 "$@"
    cmp "$file" before
}

# refuses_to_append FILE ARGUMENT...: the same, with standard output appended to an input.
refuses_to_append() {
    local file=$1 status=0
    shift
    cp "$file" before
    "$riposte" "$@" >> "$file" 2> errors || status=$?
    test $status = 2
    grep -q "is also the output" errors
    cmp "$file" before
}

echo "7k/8/6K1/8/8/8/8/R7 w - - dm 1;" > mate.epd
echo "7k/8/6K1/8/8/8/8/R7 w - - 0 1 ;D1 19" > counts.epd
echo "[own:chess]" > own.ini
echo "1. e4 *" | tee first.pgn > second.pgn
ln second.pgn link.pgn
for command in convert annotate puzzles; do
    refuses_to_append second.pgn $command first.pgn link.pgn
    refuses_to_append second.pgn $command first.pgn - < second.pgn
done
refuses_to_append games/games.selfplay survey games
refuses_to_append mate.epd solve mate.epd --nodes 10
refuses_to_append counts.epd perft --suite counts.epd
refuses_to_append own.ini perft 1 --variant-path own.ini

echo mine > notes
ln -s notes link
for out in notes link ./games/../notes; do
    refuses notes "is not a Riposte network" "${train[@]}" --out "$out" games
done
refuses games/games.selfplay "is not a Riposte network" "${train[@]}" --out games/games.selfplay games
expect 2 "is a folder" "${train[@]}" --out . games
mkfifo pipe
expect 2 "not a regular file" "${train[@]}" --out pipe games

# An earlier network is replaced, but not the one that the training starts from.
for suffix in part positions; do cp notes "net.$suffix"; done
touch net
expect 0 "validation loss" "${train[@]}" --out net games
ln -s net soft
expect 0 "validation loss" "${train[@]}" --out soft games
test -L soft
ln net hard
for out in net "$PWD/net" soft hard; do
    refuses net "also uses it as net" "${train[@]}" --from net --out "$out" games
done
test "$(cat net.*)" = $'mine\nmine'

mkdir site
cp notes site/report.html
refuses site/report.html "not a report of" "${value[@]}" --out site
refuses site/report.html "not a report of" "${value[@]}" --out new/../site
test ! -e site/games.selfplay
ln -s ../notes site/games.selfplay
refuses notes "not a file of Riposte's" "${selfplay[@]}" --out site
refuses notes "not a file of Riposte's" merge --out site games

# A game that is read twice counts once.
cp -r games copy
test "$("$riposte" survey games copy games 2> note)" = "$("$riposte" survey games)"
grep -q "skipped 6 duplicate games" note
pgn=$data/format-1/chess2-match/games.pgn
test "$("$riposte" survey "$pgn" "$pgn" 2> note)" = "$("$riposte" survey "$pgn")"

# fails_to_print INPUT ARGUMENT...: with a full disk, and with standard output closed.
fails_to_print() {
    local input=$1 full=0 closed=0
    shift
    "$riposte" "$@" <<< "$input" > /dev/full 2> errors || full=$?
    "$riposte" "$@" <<< "$input" >&- 2>> errors || closed=$?
    if [[ $full$closed != 22 || $(grep -c "write to standard output" errors) != 2 ]]; then
        echo "riposte $*: got statuses $full and $closed, and: $(cat errors)"
        exit 1
    fi
}
fails_to_print "" --version
fails_to_print "" perft --help
fails_to_print "" perft 2
fails_to_print "" survey games
fails_to_print "" tables KNvK --out tables
fails_to_print "" "${selfplay[@]}" --out games
fails_to_print "go infinite"
fails_to_print $'xboard\nprotover 2'
cmp games/games.selfplay copy/games.selfplay
# The network is saved all the same, and no output lands in it.
fails_to_print "" "${train[@]}" --out saved games
cmp saved net
