# riposte_os: the code that differs between operating systems, behind common headers.
if(WIN32)
  set(RIPOSTE_OS windows)
  set(RIPOSTE_OTHER_OS posix)
else()
  set(RIPOSTE_OS posix)
  set(RIPOSTE_OTHER_OS windows)
endif()

# MinGW GCC 12.2 converts a string to a path byte by byte instead of decoding UTF-8. The build uses a
# patched copy of that header.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(READ "${path_header}" text)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
    "_UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
  file(CONFIGURE OUTPUT patched/bits/fs_path.h @ONLY CONTENT "@text@")
  include_directories(SYSTEM "${PROJECT_BINARY_DIR}/patched")
endif()

set(os_folder "${CMAKE_CURRENT_LIST_DIR}/${RIPOSTE_OS}")
file(GLOB os_sources CONFIGURE_DEPENDS "${os_folder}/*.cpp")
add_library(riposte_os STATIC ${os_sources})
target_include_directories(riposte_os PRIVATE "${PROJECT_BINARY_DIR}/layers/engine"
  "${PROJECT_BINARY_DIR}/layers/movegen")
target_link_libraries(riposte_os PRIVATE Threads::Threads)

if(WIN32)
  target_compile_definitions(riposte_os PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  target_link_libraries(riposte_os PUBLIC ws2_32)
  # The linker would skip a resource in a static library, so each program links the object itself.
  enable_language(RC)
  add_library(riposte_manifest OBJECT "${os_folder}/manifest.rc")
  set_target_properties(riposte_manifest PROPERTIES COMPILE_OPTIONS "")
  set_source_files_properties("${os_folder}/manifest.rc"
    PROPERTIES OBJECT_DEPENDS "${os_folder}/riposte.manifest")
  target_link_libraries(riposte_os INTERFACE $<TARGET_OBJECTS:riposte_manifest>)
  add_dependencies(riposte_os riposte_manifest)
endif()

# For sources that include windows.h through a library, since its macros would break a unity build.
function(riposte_keep_windows_h_apart)
  if(WIN32)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endfunction()
