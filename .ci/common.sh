# Shared by the scripts in this folder. Moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

as_root=()
((EUID == 0)) || as_root=(sudo)

# Installs the Debian packages that are missing. Elsewhere, CMake will name what it lacks.
install_packages() {
    command -v apt-get > /dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2> /dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" < /dev/null
}

install_build_packages() {
    install_packages g++ cmake make pkg-config catch2 libfmt-dev libcxxopts-dev \
        libcpp-httplib-dev libeigen3-dev nlohmann-json3-dev zlib1g-dev
}

# install_from_conda_forge FOLDER PACKAGE...
install_from_conda_forge() {
    if ! command -v micromamba > /dev/null; then
        echo "this needs micromamba on the PATH, to install from conda-forge: ${*:2}" >&2
        exit 1
    fi
    micromamba create --yes --channel conda-forge --prefix "$@" > /dev/null
}

# install_browser_tests [PACKAGE...]
install_browser_tests() {
    install_packages chromium-headless-shell fonts-dejavu-core "$@"
    command -v npm > /dev/null || install_packages nodejs npm
    npm ci --prefix tests/browser --ignore-scripts --no-audit --no-fund
}

# tidy_together SOURCE... -- FLAG...: for sources outside the native build. They are read as one,
# since the headers take most of the time.
tidy_together() {
    local includes=()
    while [[ $1 != -- ]]; do
        includes+=(-include "$PWD/$1")
        shift
    done
    install_packages clang-tidy
    clang-tidy --quiet --config-file=.clang-tidy /dev/null "$@" -xc++ -std=c++20 -I. "${includes[@]}"
}

# check_step_names "KNOWN..." NAME...: exits unless each name is one of the known steps.
check_step_names() {
    local name
    for name in "${@:2}"; do
        [[ " $1 " == *" $name "* ]] || { echo "no step $name; there are: $1" >&2 && exit 2; }
    done
}

# configure FOLDER [CMAKE_OPTION...]. A unity build takes about a third of the time.
configure() {
    cmake -S . -B "$1" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "${@:2}"
}

cores=$(getconf _NPROCESSORS_ONLN)
