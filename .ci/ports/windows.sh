#!/bin/bash
# Builds for Windows on Debian, with MinGW. Usage: bash .ci/ports/windows.sh [build|compile|check]
#   build    leaves riposte.exe and a zip in build-windows/
#   compile  only compiles the layers, unoptimised, and lints the code for Windows
#   check    builds, and then runs the tests and the zip's program under Wine
source "$(dirname "$0")/../common.sh"
source .ci/ports/cross.sh

folder=$(realpath -m "${RIPOSTE_WINDOWS_BUILD:-build-windows}")
httplib=$folder/httplib
iconv=$folder/iconv/Library/mingw-w64

# Debian's cpp-httplib is compiled for Linux, but conda-forge's is header-only.
install_httplib() {
    [[ ! -f $httplib/cpp-httplib.pc ]] || return 0
    install_from_conda_forge "$httplib" --no-deps cpp-httplib=0.43.2
    # Its own CMake files would ask for the OpenSSL of Linux.
    printf '%s\n' "Name: cpp-httplib" "Description: HTTP" "Version: 0.43.2" \
        'Cflags: -I${pcfiledir}/include' > "$httplib/cpp-httplib.pc"
}

# configure_windows FOLDER [CMAKE_OPTION...]
configure_windows() {
    install_build_packages
    install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev llvm
    install_httplib
    # Debian has no iconv for MinGW. This one has a static library.
    [[ -f $iconv/lib/libiconv.a ]] ||
        install_from_conda_forge "$folder/iconv" --platform win-64 --no-deps m2w64-libiconv=1.14
    export PKG_CONFIG_LIBDIR=$httplib
    # GNU's archiver takes minutes over the many sections of a unity file.
    configure_cross "$1" Windows x86_64-w64-mingw32-g++-posix /usr/x86_64-w64-mingw32/lib/libz.a \
        -DIconv_INCLUDE_DIR="$iconv/include" \
        -DIconv_LIBRARY="$iconv/lib/libiconv.a" \
        -DCMAKE_AR="$(command -v llvm-ar)" -DCMAKE_RANLIB="$(command -v llvm-ranlib)" \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine "${@:2}"
}

compile() {
    configure_windows "$folder/unoptimised" -DCMAKE_BUILD_TYPE=None
    # Linking unoptimised code would take longer than compiling it.
    cmake --build "$folder/unoptimised" --parallel "$cores" \
        --target riposte_{os,movegen,eval,search,engine,bench,protocol}
    local library
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
    tidy_together {engine/os,tests/support}/windows/*.cpp -- --target=x86_64-w64-mingw32 \
        -isystem "$library" -isystem "$library/x86_64-w64-mingw32" -D_WIN32_WINNT=0x0A00
}

build() {
    configure_windows "$folder"
    cmake --build "$folder" --target riposte --parallel "$cores"
    local package stage=$folder/zip
    rm -rf "$stage"
    cmake --install "$folder" --strip --prefix "$stage/Riposte" > /dev/null
    # The program contains these libraries, whose licences ask to go with it.
    mkdir "$stage/Riposte/licences"
    for package in libfmt-dev libcxxopts-dev libeigen3-dev nlohmann-json3-dev libz-mingw-w64-dev \
        mingw-w64-common; do
        cp "/usr/share/doc/$package/copyright" "$stage/Riposte/licences/$package.txt"
    done
    cp "$httplib/share/licenses/httplib/LICENSE" "$stage/Riposte/licences/cpp-httplib.txt"
    cp "$iconv/share/licenses/libiconv/COPYING.LIB" "$stage/Riposte/licences/libiconv.txt"
    cmake -E chdir "$stage" cmake -E tar cf "$folder/riposte-windows.zip" --format=zip Riposte
    echo "made $folder/riposte-windows.zip"
}

check() {
    build
    cmake --build "$folder" --parallel "$cores"
    install_browser_tests wine wine64 procps xboard xvfb xauth
    bash tests/end_to_end/wine.sh "$folder"
}

case ${1:-build} in
    build | compile | check) "${1:-build}" ;;
    *) echo "usage: bash .ci/ports/windows.sh [build|compile|check]" >&2 && exit 2 ;;
esac
