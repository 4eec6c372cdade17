#!/bin/bash
# Builds and tests the static board, and builds the npm package.
# Usage: bash .ci/ports/web.sh [build|package|compile|check]
#   build    writes build-web/site/, which any web host can serve
#   package  writes the npm package, build-web/riposte-<version>.tgz
#   compile  only compiles the sources of both, unoptimised, and lints their bindings
#   check    builds the board, tests it in Chromium and Firefox, and prints its speed
source "$(dirname "$0")/../common.sh"

emscripten=$PWD/build-web/emscripten

# cross_make FOLDER BUILD_TYPE TARGET
cross_make() {
    install_packages cmake make libfmt-dev nlohmann-json3-dev
    [[ -x $emscripten/bin/emcmake ]] || install_from_conda_forge "$emscripten" emscripten=4.0.9
    # Emscripten's own Node and Python, for this function only.
    local -x PATH=$emscripten/bin:$PATH
    emcmake cmake -S . -B "$1" -DCMAKE_BUILD_TYPE="$2"
    cmake --build "$1" --target "$3" --parallel "$cores"
}

build() {
    cross_make build-web Release site
    echo "The static board is in build-web/site/."
}

package() {
    cross_make build-web Release npm_package
    echo "The npm package is" build-web/riposte-*.tgz
}

compile() {
    cross_make build-web/unoptimised None objects
    tidy_together protocol/web/wasm/*.cpp protocol/node/*.cpp -- \
        -idirafter "$emscripten"/lib/emscripten-*/system/include
}

check() {
    build
    install_browser_tests firefox-esr
    bash .ci/start --version
    export RIPOSTE=build/riposte SITE=build-web/site
    for browser in chromium firefox; do
        TEST_BROWSER=$browser node --test --test-reporter=spec --test-concurrency=1 \
            tests/browser/{ci,static.test}.js
        TEST_BROWSER=$browser node tests/browser/tools/speed.js
    done
}

case ${1:-build} in
    build | package | compile | check) "${1:-build}" ;;
    *) echo "usage: bash .ci/ports/web.sh [build|package|compile|check]" >&2 && exit 2 ;;
esac
