cmake_minimum_required(VERSION 3.20)
project(riposte VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "engine for Musketeer Chess, Chess 2, and chess with its fairy relatives")

include(CMakeDependentOption)
option(RIPOSTE_RUNS "Build match, merge, selfplay, train, fit, survey, tables and value" ON)
option(RIPOSTE_PLAY "Build the board in the browser" ON)
cmake_dependent_option(RIPOSTE_TESTS "Build the tests" ON "RIPOSTE_RUNS;RIPOSTE_PLAY" OFF)
option(RIPOSTE_STATIC "Link a program that needs no shared library" OFF)
option(RIPOSTE_PYTHON "Build only the Python extension module, as pip does" OFF)
option(RIPOSTE_FUZZ "Build the fuzzer, which needs Clang and RIPOSTE_SANITIZE" OFF)
option(RIPOSTE_TUNING "Let the environment set the margins of the search" OFF)
option(RIPOSTE_WERROR "Treat warnings as errors" ON)
set(RIPOSTE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Otherwise each layer would wait for the one below it, and leave cores idle.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# No fused multiply-add: a search must repeat exactly on every CPU.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
# These passes clone functions, and GCC does not inline clones into the per-CPU code of board/cpu.hpp.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra;-fno-ipa-cp;-fno-partial-inlining>")
if(RIPOSTE_WERROR)
  add_compile_options(-Werror)
endif()
if(MINGW)
  # GCC does not align Windows' stack for AVX, and a deep search needs more than its 2 MB.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_link_options(-Wl,--stack,8388608)
  # A unity file has more sections than a plain object holds.
  add_compile_options(-Wa,-mbig-obj)
endif()
set(fmt_target fmt::fmt)
if(RIPOSTE_STATIC)
  set(fmt_target fmt::fmt-header-only)
  set(ZLIB_USE_STATIC_LIBS ON)
  add_link_options(-static)
endif()
if(RIPOSTE_PYTHON)
  set(fmt_target fmt::fmt-header-only)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()
if(RIPOSTE_TUNING)
  add_compile_definitions(RIPOSTE_TUNING)
endif()
if(RIPOSTE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(RIPOSTE_SANITIZE)
  add_compile_options(-fsanitize=${RIPOSTE_SANITIZE} -fno-sanitize-recover=all -UNDEBUG)
  add_compile_definitions(RIPOSTE_SANITIZED)
  add_link_options(-fsanitize=${RIPOSTE_SANITIZE})
endif()

if(EMSCRIPTEN)
  include(protocol/web/wasm/site.cmake)
  return()
endif()

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)

# The sources that this build leaves out, as a regular expression.
# engine/os/ is a library of its own, and the bindings for Python and WebAssembly have their own builds.
set(left_out "main\\.cpp|os/.*|web/wasm/.*|(python|node)/[a-z_]+\\.cpp")
if(NOT RIPOSTE_RUNS)
  string(APPEND left_out "|(selfplay|design|human|tables|tournament)/.*"
    "|(fit|match|merge|selfplay|survey|tables|train|value)_command\\.cpp"
    "|support/statistics\\.cpp")
endif()
if(NOT RIPOSTE_PLAY)
  string(APPEND left_out "|web/.*|play_command\\.cpp")
endif()

# Makes the library riposte_<folder> of every source in <folder>. Its include path shows that
# folder alone, so a layer can include only itself and the layers that it links.
function(riposte_layer folder)
  set(view "${PROJECT_BINARY_DIR}/layers/${folder}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${view}/${folder}" SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(${left_out})$")
  add_library(riposte_${folder} STATIC ${sources})
  target_include_directories(riposte_${folder} PUBLIC "${view}")
  target_link_libraries(riposte_${folder} PUBLIC ${ARGN})
endfunction()

# Compiles the files into <target>. Each is `std::string_view riposte::embedded::<name>()`, where
# <name> is that of the file, as in `chess_nnue`.
function(riposte_embed target)
  set(definitions "#include <string_view>\n")
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" name)
    string(CONFIGURE [[
asm(R"(.data
.balign 64
.globl riposte_@name@_begin, riposte_@name@_end
riposte_@name@_begin: .incbin "@file@"
riposte_@name@_end: .byte 0
.text)");
extern const char riposte_@name@_begin[] asm("riposte_@name@_begin");
extern const char riposte_@name@_end[] asm("riposte_@name@_end");
namespace riposte::embedded {
std::string_view @name@() { return {&riposte_@name@_begin[0], &riposte_@name@_end[0]}; }
}
]] definition @ONLY)
    string(APPEND definitions "${definition}")
  endforeach()
  set(source "${PROJECT_BINARY_DIR}/embedded/${target}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT "@definitions@")
  set_source_files_properties("${source}"
    PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()

include(engine/os/os.cmake)
riposte_layer(movegen ${fmt_target})
riposte_layer(eval riposte_movegen Threads::Threads)
target_link_libraries(riposte_eval PRIVATE ZLIB::ZLIB)
file(GLOB networks CONFIGURE_DEPENDS eval/networks/*.nnue)
riposte_embed(riposte_eval ${networks})
riposte_layer(search riposte_eval)
riposte_layer(engine riposte_search riposte_os)
target_link_libraries(riposte_engine PRIVATE Iconv::Iconv)
# The two slowest files, which a unity build should not chain together.
set_source_files_properties(engine/chess_search.cpp engine/chess2_search.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  # GCC packs pairs of scalars into vectors, which costs more here than it saves.
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>")
if(RIPOSTE_FUZZ)
  # Search parses nothing, and tracing it would only slow the fuzzer.
  target_compile_options(riposte_engine PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
if(RIPOSTE_PYTHON)
  include(protocol/python/module.cmake)
  return()
endif()

find_package(nlohmann_json 3.9 REQUIRED)
find_package(cxxopts REQUIRED)
if(RIPOSTE_RUNS)
  find_package(Eigen3 3.3 REQUIRED NO_MODULE)
endif()
riposte_layer(bench riposte_engine)
target_link_libraries(riposte_bench PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB
  $<TARGET_NAME_IF_EXISTS:Eigen3::Eigen>)
# Eigen is slow to compile, so it is not compiled again when a neighbouring source changes.
set_source_files_properties(bench/support/statistics.cpp bench/human/model_fit.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The trainer's loops vectorise only with these.
set_source_files_properties(bench/selfplay/trainer/slice.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-math-errno;-fno-trapping-math")
riposte_layer(protocol riposte_bench)
target_link_libraries(riposte_protocol PRIVATE cxxopts::cxxopts)
# This layer is not hot, and -O1 compiles it a third faster.
target_compile_options(riposte_protocol PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(riposte_protocol PUBLIC RIPOSTE_VERSION="${PROJECT_VERSION}")

if(RIPOSTE_PLAY)
  # Debian ships cpp-httplib with a pkg-config file only, most others with a CMake one.
  find_package(httplib CONFIG QUIET)
  if(NOT TARGET httplib::httplib)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
  endif()
  target_link_libraries(riposte_protocol PRIVATE httplib::httplib nlohmann_json::nlohmann_json)
  riposte_keep_windows_h_apart(protocol/web/server/server.cpp)
  include(protocol/web/server/page.cmake)
  riposte_embed_page(riposte_protocol)
endif()

add_executable(riposte protocol/cli/main.cpp)
target_link_libraries(riposte PRIVATE riposte_protocol)
target_compile_definitions(riposte_protocol PUBLIC
  RIPOSTE_RUNS=$<BOOL:${RIPOSTE_RUNS}> RIPOSTE_PLAY=$<BOOL:${RIPOSTE_PLAY}>)
include(protocol/install.cmake)

if(RIPOSTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
