#!/bin/bash
# The library's slow checks. Each installs a package outside the checkout, and tests it.
# Usage: bash .ci/ports/library.sh [npm_tarball|python_sdist|python_git]...
#   npm_tarball   in Node and in Chromium, with and without a bundler, and beside ffish.js
#   python_sdist  through an sdist and a wheel, with a million games for the test of memory
#   python_git    from the last commit, by its Git URL
source "$(dirname "$0")/../common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

npm_tarball() {
    bash .ci/ports/web.sh package
    install_browser_tests
    npm install --prefix "$scratch" --ignore-scripts --no-audit --no-fund \
        "$PWD"/build-web/riposte-*.tgz ffish@0.7.10 esbuild@0.28.2 vite@7
    RIPOSTE_GAMES=1000000 RIPOSTE_PROJECT=$scratch node --test --test-reporter=spec \
        tests/protocol/node/*.test.js
    node bench/peers/library_ffish.mjs "$scratch"
}

# test_python REQUIREMENT
test_python() {
    install_packages pybind11-dev python3-dev python3-venv
    /usr/bin/python3 -m venv --clear "$scratch/venv"
    "$scratch/venv/bin/pip" install --no-index "$1"
    "$scratch/venv/bin/python" -B -m unittest discover tests/protocol/python '*_test.py'
}

python_sdist() {
    install_packages pybind11-dev python3-dev python3-pip
    PYTHONPATH=protocol/python /usr/bin/python3 -B -c \
        'import build_backend, sys; build_backend.build_sdist(sys.argv[1])' "$scratch"
    /usr/bin/python3 -m pip wheel --no-index --wheel-dir "$scratch" "$scratch"/riposte-*.tar.gz
    RIPOSTE_GAMES=1000000 test_python "$scratch"/riposte-*.whl
}

python_git() { test_python "git+file://$PWD#subdirectory=protocol/python"; }

all=(npm_tarball python_sdist python_git)
(($# > 0)) || set -- "${all[@]}"
check_step_names "${all[*]}" "$@"
for check; do "$check"; done
