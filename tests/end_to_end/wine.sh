#!/bin/bash
# Runs the Windows build under Wine: its tests, and the zip's program as a user would.
# Usage, from the project's root: bash tests/end_to_end/wine.sh build-windows [CHECK...]
set -euo pipefail
build=$(realpath "$1")
shift
project=$PWD
scratch=$(mktemp -d)
# Wine names files in the encoding of the locale. The overrides keep it from fetching .NET and Gecko.
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
mkdir -p "$WINEPREFIX"
wineserver --persistent
wine wineboot &> /dev/null

home="$scratch/Jeux d'échecs, шахматы, 象棋"
mkdir "$home"
cmake -E chdir "$home" cmake -E tar xf "$build/riposte-windows.zip"
export PROGRAM=$home/Riposte/riposte.exe
riposte=$scratch/riposte
printf '#!/bin/sh\nexec wine "$PROGRAM" "$@"\n' > "$riposte"
chmod +x "$riposte"

count_games() { grep -c '^\[Termination "normal"\]' "$1/games.pgn"; }
# Wine's own tasklist lists nothing.
count_processes() { pgrep --count --full "${scratch##*/}.*riposte\.exe" || true; }

# comes_true COMMAND...
comes_true() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "never came true: $*" && return 1; }
        sleep 0.2
    done
}

contents() {
    ls "$home"/Riposte/{Play.cmd,"Add to WinBoard.cmd",LICENSE,docs/players/install.md} \
        "$home"/Riposte/winboard/{engines,musketeer,chess2}.ini > /dev/null
    x86_64-w64-mingw32-objdump -p "$PROGRAM" | sed -n 's/.*DLL Name: //p' | sort -f |
        diff -i - <(printf '%s.dll\n' kernel32 msvcrt shell32 ws2_32)
}

signature() {
    local path
    for path in "" portable; do
        RIPOSTE_CPU=$path "$riposte" bench | tail -n 1 | tee "$scratch/bench"
        grep -q "^$(< bench/signature) nodes" "$scratch/bench"
    done
}

unit_tests() { ctest --test-dir "$build" --output-on-failure --no-tests=error; }

commands() {
    local script
    for script in commands records pieces; do
        bash tests/protocol/cli/${script}_test.sh "$riposte" "$project/tests/data"
    done
}

# `convert` must refuse to append to its input. cmd.exe does the redirection, because under Wine
# the program cannot tell which file Bash has redirected to.
output_is_input() (
    cd "$home/Riposte"
    echo '1. e4 *' > game.pgn
    { wine cmd /c 'riposte convert game.pgn >> game.pgn' 2>&1 || true; } | grep "is also the output"
    test "$(< game.pgn)" = '1. e4 *'
)

uci_games() {
    local variant
    for variant in musketeer chess2; do
        "$riposte" match --variant $variant --own-setup --games 1 --depth 4 \
            --engine name=a --engine name=b --out "$scratch/$variant" | grep Finished
        test "$(count_games "$scratch/$variant")" = 1
    done
}

xboard_games() {
    xvfb-run -a /usr/bin/python3 -B tests/end_to_end/xboard_matches.py "$riposte" --random --games 1
}

odd_paths() (
    cd "$home"
    "$riposte" tables KRvK --out "fins de partie ж" | grep "longest mate 16$"
    "$riposte" tables KQvK --out "fins é" > /dev/null
    solves() {
        printf 'setoption name TablePath value %s\nposition fen %s w - -\ngo depth 1\n' "$1" "$2" |
            "$riposte" > "$scratch/answer"
        ! grep error "$scratch/answer" && grep -q "score mate" "$scratch/answer"
    }
    solves "fins de partie ж" 8/8/8/4k3/8/8/8/R3K3
    # As WinBoard would send it.
    solves $'fins \xE9' 8/8/8/4k3/8/8/8/3QK3

    for shard in 1 2; do
        "$riposte" selfplay --variant chess2 --games 4 --nodes 20 --shard $shard/2 --out ж$shard
    done
    "$riposte" merge --out "все игры" 'ж*'
    "$riposte" train --epochs 1 --width 64 --out "réseau 象.nnue" "все игры"
    "$riposte" match --variant chess2 --games 1 --nodes 100 --out "матч 1" --log "журнал 1" \
        --engine "name=Zoë,option.EvalFile=réseau 象.nnue" --engine name=象,dir=Riposte,cmd=riposte |
        grep "Zoë vs 象"
    test "$("$riposte" convert --to fen - < "матч 1/games.pgn" | grep -c /)" = 1
    { "$riposte" convert "нет.pgn" 2>&1 || true; } | grep "cannot read нет.pgn: No such file"
)

has_games() { [[ -f $1/games.pgn ]] && (($(count_games "$1") >= $2)); }
has_no_process() { (($(count_processes) == 0)); }

# The first run is killed outright, the second gets Ctrl-C, and the third ends the match.
resumption() {
    local match=(match --variant musketeer --games 24 --nodes 2000 --concurrency 2
        --engine name=a --engine name=b --out)
    local broken=$scratch/broken ending runner status games=0
    for ending in KILL:137 INT:130; do
        # Without job control, a background job would ignore Ctrl-C.
        set -m
        "$riposte" "${match[@]}" "$broken" > "$scratch/told" &
        runner=$!
        set +m
        comes_true has_games "$broken" $((games + 2))
        test "$(count_processes)" = 5
        kill -s "${ending%:*}" $runner
        wait $runner && status=0 || status=$?
        test $status = "${ending#*:}"
        comes_true has_no_process
        (($(count_games "$broken") >= games + $(grep -c ^Finished "$scratch/told")))
        games=$(count_games "$broken")
        ((games < 24))
        echo "SIG${ending%:*} after $games games"
        cp "$broken/games.pgn" "$scratch/kept"
    done
    "$riposte" "${match[@]}" "$broken" > /dev/null
    cmp -n "$(wc -c < "$scratch/kept")" "$scratch/kept" "$broken/games.pgn"
    "$riposte" "${match[@]}" "$scratch/unbroken" > /dev/null
    test "$(count_games "$broken")" = 24
    diff <("$riposte" convert --to fen "$broken/games.pgn" | sort) \
        <("$riposte" convert --to fen "$scratch/unbroken/games.pgn" | sort)
}

board() { RIPOSTE=$riposte node --test --test-reporter=spec tests/browser/flows.test.js; }

(($# > 0)) ||
    set -- contents signature unit_tests commands output_is_input uci_games xboard_games odd_paths \
        resumption board
for check; do
    printf '\n== Wine: %s (at %d s)\n' "$check" $SECONDS
    "$check"
done
printf '\n== Wine: passed (at %d s)\n' $SECONDS
