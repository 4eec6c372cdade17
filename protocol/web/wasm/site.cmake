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
add_compile_definitions(FMT_HEADER_ONLY RIPOSTE_NO_THREADS)
add_compile_options(-msimd128 -fwasm-exceptions)

# A separate target, so that CI can compile without linking. The first link builds Emscripten's
# libraries, which takes minutes.
add_library(objects OBJECT)
set_target_properties(objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

# Adds the sources that match the patterns, as one unity build group.
function(riposte_sources group)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(table_file|server|browser.*)\\.cpp$")
  # Of the operating system layer, only posix/host.cpp is needed.
  list(FILTER sources EXCLUDE REGEX "/os/(windows/|posix/[^h])")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  target_sources(objects PRIVATE ${sources})
endfunction()

riposte_sources(rules movegen/*.cpp)
riposte_sources(search eval/*.cpp search/*.cpp engine/*.cpp)
riposte_sources(board bench/analysis/annotator.cpp bench/analysis/engine_comments.cpp
  bench/analysis/puzzles/puzzle.cpp bench/openings/setups.cpp bench/speed/benchmark.cpp
  protocol/bench_report.cpp protocol/web/*.cpp)

add_executable(engine $<TARGET_OBJECTS:objects>)
set(exports max_request_megabytes input_buffer add_file answer use_idle_time)
list(TRANSFORM exports PREPEND _riposte_)
list(JOIN exports , exports)
# Above -O1 the link runs Binaryen, and the one that conda-forge pairs with Emscripten is too old.
target_link_options(engine PRIVATE -O1 --no-entry -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=8MB
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,HEAPU8)

add_custom_target(site ALL
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${CMAKE_CURRENT_LIST_DIR}/pack.mjs"
    "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/site"
  DEPENDS engine VERBATIM)
