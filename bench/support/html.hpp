// Internal: the frame and style that all HTML reports share.
#pragma once

#include <string>
#include <string_view>

namespace riposte {

std::string escape_html(std::string_view text);

/// A self-contained page. `title` is plain text, and `style` is added to the common style.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

/// Whether a file that begins with `start` was written by `html_page`, in any release, with a
/// title that begins with `title_start`.
bool is_html_page(std::string_view start, std::string_view title_start = "");

}  // namespace riposte
