#!/bin/bash
# Tests `riposte survey` as a designer would run it. Usage: survey_test.sh RIPOSTE DATA_DIR
source "$(dirname "$0")/expect.sh"
cd "$scratch"

last_line='^White scores: [0-9]+\.[0-9]% \+/- [0-9]+\.[0-9]%$'
survey=(survey --variant chess2 --armies ck,kc --nodes 10 --plies 2 --deep 50 --deep-nodes 30)

# A survey is the same whether it is played in one run, resumed, merged from shards or read back.
expect 0 "$last_line" "${survey[@]}" --games 12 --threads 2 --out whole
mv output expected
"$riposte" "${survey[@]}" --games 5 --out resumed > /dev/null
"$riposte" "${survey[@]}" --games 12 --out resumed | diff expected -
for shard in 1 2; do
    expect 0 "$last_line" "${survey[@]}" --games 12 --shard $shard/2 --out shard$shard
done
"$riposte" merge --out merged shard1 shard2 | diff expected -
"$riposte" survey shard2 shard1 --out read | diff expected -
for folder in resumed merged read; do
    cmp {whole,$folder}/summary.json
    cmp {whole,$folder}/report.html
done
grep -q '"nodes": 30' whole/summary.json
expect 2 "another survey" survey shard1 --out whole
expect 2 "full strength" "${survey[@]}" --option "Skill Level=3" --out rated
expect 0 "has no games" "${survey[@]}" --games 1 --shard 2/2 --out empty
expect 0 "validation loss" train --epochs 1 --width 64 --out new.nnue whole

# A folder of format 1 gives the figures that it stores.
cp -r "$data/format-1/survey" sample
expect 0 "$last_line" survey sample --out sample
figures() { grep -E '"(format|name|nodes|games|white_score|draw_rate|mean_turns|fought)"' "$1"; }
diff <(figures "$data/format-1/survey/summary.json") <(figures sample/summary.json)

expect 0 "$last_line" survey "$data/format-1/musketeer.selfplay"
expect 0 "$last_line" survey "$data/format-1/musketeer-match/games.pgn"

expect 2 "give a folder" survey
expect 2 "--games is for playing games" survey whole --games 5
expect 2 "must be more than --nodes" survey --nodes 50 --deep-nodes 50 --out bad
expect 2 "--armies is for" survey --variant chess --armies ck --out bad
printf '[over:chess]\nstartFen = 4k3/8/8/8/8/8/8/4K3 w - - 0 1\n' > over.ini
for command in survey selfplay; do
    expect 2 "over before its first move" $command --variant-path over.ini --variant over \
        --games 1 --out $command
done
expect 2 "deep-percent=50.*deep-percent=10" "${survey[@]}" --deep 10 --out whole
expect 2 "survey-plies=2" selfplay --variant chess2 --nodes 10 --games 1 --out whole

# The reports of a match, and a user's own files, are not replaced.
cp -r "$data/format-1/chess2-match" match
expect 2 "not the summary of a survey" survey match/games.pgn --out match
mkdir site
echo mine > site/report.html
expect 2 "not the report of a survey" "${survey[@]}" --out site
expect 2 "not the report of a survey" merge --out site shard1
test "$(ls site)" = report.html
