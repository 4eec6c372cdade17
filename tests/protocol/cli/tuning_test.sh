#!/bin/bash
# A tuning build plays like a normal one until a parameter is set, and refuses values out of range.
# Usage: tuning_test.sh TUNING_BUILD USUAL_BUILD
set -euo pipefail
signature() { "$@" bench --depth 4 --variant musketeer | tail -n 1 | cut -d ' ' -f 1; }

test "$(signature "$1")" = "$(signature "$2")"
test "$(signature env RIPOSTE_aspiration_window=1 "$1")" != "$(signature "$2")"
for value in 0 99999 wide; do
    status=0
    message=$(RIPOSTE_aspiration_window=$value "$1" bench 2>&1) || status=$?
    test $status = 2
    grep -q RIPOSTE_aspiration_window <<< "$message"
done
