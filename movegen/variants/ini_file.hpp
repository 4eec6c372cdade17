// Internal: splits the text of a variant file into sections and entries. It knows no rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/support/error.hpp"

namespace riposte {

/// One `key = value` line. All views refer to the file's text.
struct IniEntry {
    int line;
    /// As the file spells it.
    std::string_view key;
    /// Without quotes, comment or surrounding space.
    std::string_view value;
    /// The whole line.
    std::string_view text;
};

struct IniSection {
    int line;
    std::string_view name;
    /// Empty if the heading names none.
    std::string_view parent = {};
    /// The heading's whole line.
    std::string_view text = {};
    std::vector<IniEntry> entries = {};
    /// The first line that could not be read, and why.
    std::string error = {};

    std::string_view parent_or_chess() const { return parent.empty() ? "chess" : parent; }
};

/// Leaves out the keys for which `is_ignored` holds. A bad line spoils only its section. Throws an
/// InputError if there is text before the first heading, or too many sections.
std::vector<IniSection> parse_ini(std::string_view text, bool (*is_ignored)(std::string_view key));

/// Runs `function`, and adds the line number to any InputError.
template <class Function>
auto on_line(int line, Function function) {
    try {
        return function();
    } catch (const InputError& error) {
        throw InputError("line " + std::to_string(line) + ": " + error.what());
    }
}

}  // namespace riposte
