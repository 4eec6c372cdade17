// Internal: a table of text, which a survey shows as Markdown and as HTML.
#pragma once

#include <string>
#include <vector>

namespace riposte::survey {

struct Table {
    std::string title = {};
    /// Text. The first row has the headings, and a table with no other row is not shown.
    std::vector<std::vector<std::string>> rows = {};

    bool is_empty() const { return rows.size() < 2; }
};

}  // namespace riposte::survey
