# Shared set-up for the test scripts in this folder, which take the arguments RIPOSTE DATA_DIR.
set -euo pipefail
riposte=$1
data=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS PATTERN ARGUMENT...: runs riposte, and checks its status and last line.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$riposte" "$@" > "$scratch/output" 2>&1 < /dev/null || status=$?
    if [[ $status != "$wanted" ]] || ! tail -n 1 "$scratch/output" | grep -Eq -- "$pattern"; then
        echo "riposte $*: wanted status $wanted and '$pattern', got $status and:"
        cat "$scratch/output"
        exit 1
    fi
}
