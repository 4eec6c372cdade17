# Embeds every file of page/ in <target>, and generates the `page_file` that page.hpp declares.
function(riposte_embed_page target)
  set(page "${PROJECT_SOURCE_DIR}/protocol/web/page")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${page}/*.*")
  list(FILTER files INCLUDE REGEX "/[a-z_]+\\.(html|css|js|svg|epd)$")
  riposte_embed(${target} ${files})
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" symbol)
    string(APPEND declarations "std::string_view ${symbol}();\n")
    file(RELATIVE_PATH path "${page}" "${file}")
    string(APPEND lookups "    if (name == \"${path}\") return embedded::${symbol}();\n")
  endforeach()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/page.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "protocol/web/server/page.hpp"
namespace riposte::embedded {
@declarations@}
std::optional<std::string_view> riposte::web::page_file(std::string_view name) {
@lookups@    return std::nullopt;
}
]])
  target_sources(${target} PRIVATE "${source}")
endfunction()
