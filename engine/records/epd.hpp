// Internal: lines of EPD: a position, and then operations such as `bm e4; id "x";`.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/variants/variant.hpp"

namespace riposte {

struct EpdOperation {
    std::string_view opcode;
    /// A string in quotes is one operand, without them.
    std::vector<std::string_view> operands;
};

/// It refers to the text that it was read from.
struct EpdLine {
    /// With its counters, from `hmvc` and `fmvn` if the position has none.
    std::string fen;
    std::vector<EpdOperation> operations;

    /// Null if there is none.
    const EpdOperation* find(std::string_view opcode) const;
};

/// The family says whether armies and stones belong to the position. The FEN is not checked.
EpdLine read_epd_line(std::string_view line, Family family);

/// Whether two armies and their stones follow the six fields, as in Chess 2.
bool has_armies(std::string_view line);

/// Blank, or a comment that starts with # or a semicolon.
bool is_epd_remark(std::string_view line);

/// Skips the remarks. Puts the line's number before any InputError from `on_line`.
void for_each_epd_line(std::string_view text,
                       const std::function<void(std::string_view, std::size_t number)>& on_line);

}  // namespace riposte
