#!/bin/bash
# Checks the three-piece tablebases against Gaviota's, and a four-piece one against the move generator.
# Usage, from the project's root: bash .ci/checks/tables.sh build/riposte
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1" tables KPvK KRvKN --verify --threads 2 --out "$scratch" | tee "$scratch/summary"
grep -q "^KRvKN: .* longest mate 40$" "$scratch/summary"
"$(dirname "$1")/tests/gaviota_check" /usr/share/gaviotatb/gtb4 "$scratch" K{Q,R,B,N,P}vK
