find_package(Catch2 REQUIRED)

set(view "${PROJECT_BINARY_DIR}/layers/tests")
file(MAKE_DIRECTORY "${view}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/tests" SYMBOLIC)

# Tests spend their time inside the layers, so optimising them would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(riposte_test_support STATIC ${support_sources})
# This is all of Catch2 2, which would take minutes to instrument.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -fno-sanitize=all)
target_include_directories(riposte_test_support PUBLIC "${view}")
target_link_libraries(riposte_test_support PUBLIC Catch2::Catch2 riposte_movegen)
target_compile_definitions(riposte_test_support PUBLIC
  RIPOSTE_CATCH_MAJOR=${Catch2_VERSION_MAJOR}
  RIPOSTE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# Makes one test program of the *_test.cpp files under tests/<folder>, linked to the given layers.
function(riposte_tests folder)
  string(REPLACE "/" "_" name "${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp")
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE riposte_test_support ${ARGN})
  add_test(NAME ${folder} COMMAND ${name}_tests)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 600)
endfunction()

riposte_tests(movegen riposte_movegen)
riposte_tests(eval riposte_eval)
riposte_tests(search riposte_engine)
riposte_tests(bench/perft riposte_bench)
riposte_tests(bench/selfplay riposte_bench)
riposte_tests(bench/survey riposte_bench)
riposte_tests(protocol/uci riposte_protocol)
add_test(NAME protocol/cli COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/protocol/cli/commands_test.sh"
  $<TARGET_FILE:riposte> "${CMAKE_CURRENT_SOURCE_DIR}/data")

riposte_tests(bench/tournament riposte_bench nlohmann_json::nlohmann_json)
add_executable(mock_engine bench/tournament/mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE riposte_movegen)
add_dependencies(bench_tournament_tests riposte mock_engine)
target_compile_definitions(bench_tournament_tests PRIVATE
  RIPOSTE_PROGRAM="$<TARGET_FILE:riposte>"
  RIPOSTE_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
# The slowest tests start first, so that no core waits for them at the end.
set_tests_properties(bench/tournament search PROPERTIES COST 1000)

riposte_tests(protocol/web riposte_protocol httplib::httplib nlohmann_json::nlohmann_json)

riposte_tests(protocol/xboard riposte_protocol)

# Compiled in every build, so that the targets keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(riposte_fuzz_targets OBJECT ${fuzz_sources})
target_include_directories(riposte_fuzz_targets PRIVATE "${view}")
target_link_libraries(riposte_fuzz_targets PUBLIC riposte_protocol)
if(RIPOSTE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE riposte_fuzz_targets -fsanitize=fuzzer)
endif()
