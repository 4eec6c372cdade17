#!/bin/bash
# Fuzzes each target, or those named, from the seeds in this folder.
# Usage: run.sh FUZZER LIMIT [TARGET...], where LIMIT is such as -runs=500 or -max_total_time=600.
# New inputs, and any that cause a failure, are saved in corpus/ beside the fuzzer.
set -euo pipefail
fuzzer=$(realpath "$1")
limit=$2
shift 2
here=$(dirname "$(realpath "$0")")
(($# > 0)) || set -- $(ls "$here/seeds")

for target; do
    corpus=$(dirname "$fuzzer")/corpus/$target
    mkdir -p "$corpus"
    if ! RIPOSTE_FUZZ_TARGET=$target "$fuzzer" "$limit" -seed=1 -timeout=60 -max_len=4096 \
        -dict="$here/words.dict" -artifact_prefix="$corpus-" "$corpus" "$here/seeds/$target" \
        2> "$corpus.log"; then
        tail -n 60 "$corpus.log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$corpus.log")"
done
