// Internal: the frame, style and parts that the HTML reports share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace riposte {

std::string escape_html(std::string_view text);

/// The style of the sections, tables and heat maps below, and of a plot's grid and labels.
extern const std::string_view figure_style;

/// The title and the note are text, and the body is HTML.
std::string html_section(std::string_view title, std::string_view note, std::string_view body);

/// The cells are text. The first row and the first column are headings.
std::string html_table(const std::vector<std::vector<std::string>>& rows,
                       std::string_view css_class);

/// A cell for a table of the class "heat". `score` is from 0 to 1, and the others are text.
std::string heat_cell(double score, std::string_view detail, std::string_view tooltip);

/// The smallest step of 1, 2 or 5 times a power of ten that covers `span` in eight steps.
double tick_step(double span);

/// A self-contained page. `title` is plain text, and `style` is added to the common style.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

/// Whether a file that begins with `start` was written by `html_page`, in any release, with a
/// title that begins with `title_start`.
bool is_html_page(std::string_view start, std::string_view title_start = "");

}  // namespace riposte
