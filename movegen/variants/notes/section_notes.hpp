// Internal: collects what the user should know about a section of a variant file: where it loses
// moves or castling, and where Fairy-Stockfish reads it differently.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "movegen/variants/ini_file.hpp"
#include "movegen/variants/notes/fairy_stockfish_rules.hpp"

namespace riposte {

/// Follows one line of inheritance. Copy it for each child.
class SectionNotes {
public:
    explicit SectionNotes(const Variant& builtin)
        : parent_name_(builtin.name), fairy_stockfish_(builtin) {}

    /// The notes on `section`, which has defined `variant`. Those on its parents are not repeated.
    std::vector<std::string> add_section(const IniSection& section, const Variant& variant);

private:
    std::string parent_name_;
    FairyStockfishRules fairy_stockfish_;
    std::set<std::string> inherited_;
};

}  // namespace riposte
