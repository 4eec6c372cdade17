#!/bin/bash
# Runs bench/selfplay/improve.sh with a mock program and a mock build. Usage: improve_test.sh
set -euo pipefail
script=$(realpath "$(dirname "$0")/../../../bench/selfplay/improve.sh")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p build eval/networks
echo old > eval/networks/chess.nnue

cat > build/riposte << 'END'
#!/bin/bash
echo "$1" >> calls
[[ $* =~ --out\ ([^ ]+) ]] && out=${BASH_REMATCH[1]}
case $1 in
    selfplay) mkdir -p "$out" ;;
    train) echo new > "$out" ;;
    match) mkdir -p "$out" && echo '"H1"' > "$out/summary.json" ;;
esac
END
# The first build with the new network fails, which stops the script during the promotion.
cat > build/cmake << 'END'
#!/bin/bash
if grep -q new eval/networks/chess.nnue && mkdir failed 2> /dev/null; then exit 1; fi
END
chmod +x build/*
improve() { PATH=$PWD/build:$PATH ROUNDS=1 bash "$script" musketeer run; }

if improve; then exit 1; fi
test "$(improve)" = "round 1: promoted"
test "$(xargs < calls)" = "selfplay train match"
test "$(cat eval/networks/*)" = new
test "$(cat run/round-1/replaced.nnue.*)" = old
