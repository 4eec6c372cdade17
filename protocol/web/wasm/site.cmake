# The static board: the engine as WebAssembly, and the page, in site/ of the build folder.
set(RIPOSTE_HEADERS /usr/include CACHE PATH "Where fmt and nlohmann-json are installed")

# Links to these two folders, so that the compiler sees none of the host's other headers.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(library fmt nlohmann)
  if(NOT IS_DIRECTORY "${RIPOSTE_HEADERS}/${library}")
    message(FATAL_ERROR "${RIPOSTE_HEADERS} has no ${library}/. Install it, or set RIPOSTE_HEADERS.")
  endif()
  file(CREATE_LINK "${RIPOSTE_HEADERS}/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
include_directories("${PROJECT_SOURCE_DIR}")
include_directories(SYSTEM "${headers}")
# A fixed separator keeps fmt from linking the C++ locales.
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','" RIPOSTE_NO_THREADS)
add_compile_options(-msimd128 -fwasm-exceptions)

# Adds the sources that match the patterns to a target, as one unity build group. A source stays in
# the first group that names it.
function(riposte_sources target group)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(table_file|server|browser.*)\\.cpp$")
  # Of the operating system layer, only posix/host.cpp is needed.
  list(FILTER sources EXCLUDE REGEX "/os/(windows/|posix/[^h])")
  list(REMOVE_ITEM sources ${grouped})
  set(grouped ${grouped} ${sources} PARENT_SCOPE)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_sources(${target} PRIVATE ${sources})
endfunction()

# The readers of files are compiled for size, which keeps the npm package's rules small.
add_library(readers OBJECT)
riposte_sources(readers variants movegen/variants/*.cpp movegen/pieces/betza.cpp
  movegen/pieces/fairy_stockfish_moves.cpp)
riposte_sources(readers records engine/records/pgn/*.cpp engine/records/xboard/*.cpp
  engine/records/epd.cpp engine/records/variant_detection.cpp engine/text/text_decoder.cpp)
target_compile_options(readers PRIVATE $<$<CONFIG:Release>:-Oz>)

# Shared with the npm package. Each module links only the groups that it uses.
add_library(core STATIC $<TARGET_OBJECTS:readers>)
riposte_sources(core rules movegen/*.cpp)
riposte_sources(core search eval/*.cpp search/*.cpp engine/*.cpp)
riposte_sources(core site_files protocol/web/wasm/site_files.cpp)

add_library(board OBJECT)
riposte_sources(board board bench/analysis/annotator.cpp bench/analysis/engine_comments.cpp
  bench/analysis/puzzles/puzzle.cpp bench/openings/setups.cpp bench/speed/benchmark.cpp
  protocol/bench_report.cpp protocol/web/*.cpp)

# Links a WebAssembly module that exports the functions `riposte_<name>`.
function(riposte_module target environment)
  list(TRANSFORM ARGN PREPEND _riposte_ OUTPUT_VARIABLE exports)
  list(JOIN exports , exports)
  target_link_libraries(${target} PRIVATE core)
  # Above -O1 the link runs Binaryen, and the one that conda-forge pairs with Emscripten is too old.
  target_link_options(${target} PRIVATE -O1 --no-entry -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
    -sENVIRONMENT=${environment} -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=8MB
    -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=${exports})
endfunction()

add_executable(engine $<TARGET_OBJECTS:board>)
riposte_module(engine worker max_request_megabytes input_buffer add_file answer use_idle_time)
target_link_options(engine PRIVATE -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,HEAPU8)

add_custom_target(site ALL
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${CMAKE_CURRENT_LIST_DIR}/pack.mjs"
    "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/site"
  DEPENDS engine VERBATIM)

include(protocol/node/package.cmake)

# Lets CI compile without linking. The first link builds Emscripten's libraries, which takes minutes.
add_custom_target(objects DEPENDS core board library search_exports)
