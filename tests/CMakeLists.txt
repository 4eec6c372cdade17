find_package(Catch2 REQUIRED)

set(view "${PROJECT_BINARY_DIR}/layers/tests")
file(MAKE_DIRECTORY "${view}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/tests" SYMBOLIC)

# Tests spend their time inside the layers, so optimising them would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/${RIPOSTE_OS}/*.cpp)
add_library(riposte_test_support STATIC ${support_sources})
# This is all of Catch2 2, which would take minutes to instrument.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -fno-sanitize=all)
target_include_directories(riposte_test_support PUBLIC "${view}")
target_link_libraries(riposte_test_support PUBLIC Catch2::Catch2 riposte_movegen riposte_os)
target_include_directories(riposte_test_support PRIVATE "${PROJECT_BINARY_DIR}/layers/engine")
target_compile_definitions(riposte_test_support PUBLIC
  RIPOSTE_CATCH_MAJOR=${Catch2_VERSION_MAJOR}
  RIPOSTE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# Sanitizers slow a search twenty times, so they leave out the tests of how well it plays.
if(RIPOSTE_SANITIZE)
  set(test_filter "~[long]~[.]")
endif()

# Makes one test program of the *_test.cpp files under tests/<layer>, linked to that layer and more.
function(riposte_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/*_test.cpp")
  list(FILTER sources EXCLUDE REGEX "/${RIPOSTE_OTHER_OS}/[a-z_]+_test\\.cpp$")
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE riposte_test_support riposte_${layer} ${ARGN})
  add_test(NAME ${layer} COMMAND ${layer}_tests ${test_filter})
  set_tests_properties(${layer} PROPERTIES TIMEOUT 1200)
endfunction()

riposte_tests(movegen ZLIB::ZLIB)
riposte_tests(eval)
riposte_tests(search riposte_engine)
riposte_tests(engine)
riposte_tests(bench nlohmann_json::nlohmann_json)
riposte_tests(protocol httplib::httplib nlohmann_json::nlohmann_json)
riposte_keep_windows_h_apart(protocol/web/server_test.cpp)

# The sanitizers and Windows' DLLs have an operator new of their own.
if(NOT RIPOSTE_SANITIZE AND NOT WIN32)
  add_executable(low_memory_tests low_memory.cpp)
  target_link_libraries(low_memory_tests PRIVATE riposte_test_support riposte_engine)
  add_test(NAME low_memory COMMAND low_memory_tests)
endif()

# Bash gives these the paths of its own system.
if(NOT WIN32)
  foreach(script commands outputs records pieces survey)
    add_test(NAME protocol/${script}
      COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/protocol/cli/${script}_test.sh"
        $<TARGET_FILE:riposte> "${CMAKE_CURRENT_SOURCE_DIR}/data")
  endforeach()
  add_test(NAME bench/improve
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/bench/selfplay/improve_test.sh")
endif()
# The slowest tests start first, so that no core waits for them at the end.
set_tests_properties(bench search PROPERTIES COST 1000)

add_executable(mock_engine bench/tournament/mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE riposte_test_support riposte_engine)
add_dependencies(bench_tests riposte mock_engine)
target_compile_definitions(bench_tests PRIVATE
  RIPOSTE_PROGRAM="$<TARGET_FILE:riposte>"
  RIPOSTE_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")

# Compiled in every build, so that the targets keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(riposte_fuzz_targets OBJECT ${fuzz_sources})
target_include_directories(riposte_fuzz_targets PRIVATE "${view}")
target_link_libraries(riposte_fuzz_targets PUBLIC riposte_protocol ZLIB::ZLIB)
if(RIPOSTE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE riposte_fuzz_targets -fsanitize=fuzzer)
endif()

find_library(gaviota_library gaviotatb)
if(gaviota_library AND NOT CMAKE_CROSSCOMPILING)
  add_executable(gaviota_check peers/gaviota_check.cpp)
  target_link_libraries(gaviota_check PRIVATE riposte_bench ${gaviota_library})
  target_compile_options(gaviota_check PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
