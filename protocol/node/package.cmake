# The npm package, as riposte-<version>.tgz in the build folder. It has two WebAssembly modules, so
# that a program that needs only the rules does not download the search.
add_library(search_exports OBJECT)
riposte_sources(search_exports search_exports protocol/library/searcher.cpp
  protocol/node/search_exports.cpp)
add_library(library OBJECT)
riposte_sources(library library protocol/library/*.cpp protocol/diagram.cpp protocol/node/exports.cpp)
target_compile_definitions(library PRIVATE RIPOSTE_VERSION="${PROJECT_VERSION}")
target_compile_options(library PRIVATE $<$<CONFIG:Release>:-Os>)

add_executable(rules EXCLUDE_FROM_ALL $<TARGET_OBJECTS:library>)
riposte_module(rules web argument result result_size call call_game)
add_executable(search EXCLUDE_FROM_ALL $<TARGET_OBJECTS:library> $<TARGET_OBJECTS:search_exports>)
riposte_module(search web argument result result_size call_engine)
foreach(module rules search)
  target_link_options(${module} PRIVATE -Wl,--strip-all,--compress-relocations
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,lengthBytesUTF8,stringToUTF8)
endforeach()

add_custom_target(npm_package
  COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/pack.sh" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}"
  DEPENDS rules search VERBATIM)
