#!/bin/bash
# Makes the Debian package, unpacks it, and plays both games with the program inside.
# Usage, from the project's root: bash .ci/checks/package.sh build/riposte
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config "$(dirname "$1")/CPackConfig.cmake" -B "$scratch"
dpkg-deb --extract "$scratch"/riposte_*.deb "$scratch/root"
cd "$scratch/root/usr"
ls share/man/man6/riposte.6 share/bash-completion/completions/riposte \
    share/games/plugins/xboard/riposte.eng share/games/xboard/themes/conf/{musketeer,chess2}
for variant in musketeer chess2; do
    bin/riposte match --variant $variant --own-setup --games 2 --nodes 500 \
        --out "$scratch/$variant" --engine name=a --engine name=b
    test "$(grep -c '^\[Termination "normal"\]' "$scratch/$variant/games.pgn")" = 2
done
