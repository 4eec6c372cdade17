// Internal: the files that a native build embeds, and that the static board fetches on demand.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace riposte::web {

void add_site_file(const std::string& name, std::string content);

/// Throws an InputError if the file has not been added yet.
std::string_view site_file(std::string_view name);

/// The name for which `site_file` has thrown since the last call, if any.
std::optional<std::string> take_missing_file();

}  // namespace riposte::web
