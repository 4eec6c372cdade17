// Internal: the files of page/, which page.cmake embeds in the program.
#pragma once

#include <optional>
#include <string_view>

namespace riposte::web {

/// The content of the file with this name, such as "index.html".
std::optional<std::string_view> page_file(std::string_view name);

}  // namespace riposte::web
