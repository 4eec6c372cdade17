// Internal: what the pages that commands write have in common.
#pragma once

#include <string>
#include <string_view>

namespace riposte {

std::string escape_html(std::string_view text);

/// One file that needs no other. The title is text, and `style` adds to the common one.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

}  // namespace riposte
