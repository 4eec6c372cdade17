#!/bin/bash
# Tests the commands that take custom pieces.
source "$(dirname "$0")/expect.sh"
pieces=(--variant-path "$data/pieces/pieces.ini")

# These perft counts come from Fairy-Stockfish.
for variant in $(cut -d ' ' -f 1 "$data/pieces/counts.txt" | uniq); do
    sed -n "s/^$variant | //p" "$data/pieces/counts.txt" > "$scratch/counts.epd"
    expect 0 "^2[0-9] positions, .* 0 mismatches" perft "${pieces[@]}" --variant "$variant" \
        --suite "$scratch/counts.epd"
done

# Self-play games carry their variant, so whatever reads them needs no variant file.
own=(selfplay --variant crabs --games 2 --nodes 10 --out "$scratch/games" --variant-path)
expect 0 "^2 games" "${own[@]}" "$data/pieces/pieces.ini"
grep -q "^note: the network has no inputs of its own for Y" "$scratch/output"
sed 's/ffNbsN/ffNbbN/' "$data/pieces/pieces.ini" > "$scratch/other.ini"
expect 2 "promotionPieceTypes = ybrq" "${own[@]}" "$scratch/other.ini"
grep -q "other pieces or rules" "$scratch/output"
"$riposte" selfplay --variant crabs --games 1 --nodes 10 --out "$scratch/others" \
    --variant-path "$scratch/other.ini" > /dev/null 2>&1
expect 2 "two variants named crabs" survey "$scratch/games" "$scratch/others"
train=(train --epochs 1 --out "$scratch/new.nnue" --new-pieces-only)
expect 0 "validation loss" "${train[@]}" --from "$data/format-1/chess.nnue" "$scratch/games"
expect 0 "validation loss" "${train[@]}" --from "$data/../../eval/networks/chess.nnue" "$scratch/games"
mv "$scratch/new.nnue" "$scratch/named.nnue"
expect 0 "validation loss" "${train[@]}" "$scratch/games"
cmp "$scratch/new.nnue" "$scratch/named.nnue"
sed -i 's/ffNbsN/ffNbbN/' "$scratch/games/games.selfplay"
expect 2 "definition of its variant is damaged" survey "$scratch/games"

"$riposte" survey "$data/format-2" | grep -q "^2 games of cannons"

"$riposte" match "${pieces[@]}" --variant cannons --games 2 --depth 2 --maxmoves 20 \
    --out "$scratch/match" --engine name=a --engine name=b,proto=xboard > /dev/null
expect 2 "unknown variant 'cannons'" survey "$scratch/match/games.pgn"
"$riposte" survey "${pieces[@]}" "$scratch/match/games.pgn" | grep -q "^2 games of cannons"

# A piece's value is the same whether it is measured in one run, resumed, or merged from shards.
value=(value --piece mNcB --nodes 10 --threads 1)
expect 0 '^Value: -?[0-9.]+ \+/- [0-9.]+ pawns$' "${value[@]}" --games 20
mv "$scratch/output" "$scratch/whole"
"$riposte" "${value[@]}" --games 2 --out "$scratch/resumed" > /dev/null
"$riposte" "${value[@]}" --games 20 --out "$scratch/resumed" | diff "$scratch/whole" -
for shard in 1 2; do
    "$riposte" "${value[@]}" --games 20 --shard $shard/2 --out "$scratch/shard$shard" > /dev/null
done
"$riposte" merge --out "$scratch/merged" "$scratch"/shard[12] | diff "$scratch/whole" -
cmp "$scratch"/{resumed,merged}/games.selfplay
test "$(grep -c "<text class='move'" "$scratch/merged/report.html")" = 8
test "$(grep -c "<text class='capture'" "$scratch/merged/report.html")" = 16
expect 2 "variant 'value' instead of 'cannons'" merge --out "$scratch/merged" "$data/format-2"
expect 2 "y:mNcB" value --piece mNcR --nodes 10 --games 20 --out "$scratch/merged"
expect 2 "the modifier 'q'" value --piece qN
for flag in games nodes shard threads; do
    expect 2 "$flag" value --piece N --$flag 0
done
expect 2 "give --piece" value

# Loading a variant file prints its notes, and the variant is still played.
printf '[short:chess]\ncustomPiece1 = n:RK2\n' > "$scratch/short.ini"
expect 0 "^Nodes searched: 16" perft --depth 1 --variant-path "$scratch/short.ini" --variant short
grep -q "Betza 'RK2': K2 replaces" "$scratch/output"
