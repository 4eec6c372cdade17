# Shared by the builds for other machines.

# configure_cross FOLDER SYSTEM COMPILER ZLIB [CMAKE_OPTION...]. The other libraries are header-only,
# so the host's are copied to FOLDER/libraries.
configure_cross() {
    local root
    root=$(realpath -m "$1/libraries")
    mkdir -p "$root"
    cp -ru --parents /usr/include/{eigen3,fmt,nlohmann,cxxopts.hpp,catch2,zlib.h,zconf.h} \
        /usr/lib/*/{cmake/fmt,libfmt.so*} \
        /usr/lib/cmake/{cxxopts,Catch2} /usr/lib/libCatch2WithMain.a \
        /usr/share/{eigen3,cmake/nlohmann_json} "$root"
    configure "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_CXX_COMPILER="$3" -DRIPOSTE_STATIC=ON \
        -DCMAKE_PREFIX_PATH="$root/usr" -DZLIB_LIBRARY="$4" -DZLIB_INCLUDE_DIR="$root/usr/include" \
        -Dfmt_DIR="$(echo "$root"/usr/lib/*/cmake/fmt)" "${@:5}"
}
