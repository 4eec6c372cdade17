// Internal: splits a line of EPD into its position and its operations, such as `bm e4; id "x";`.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte {

inline constexpr int standard_fen_fields = 6;

struct EpdOperation {
    std::string_view opcode;
    /// A quoted string is one operand. Its quotes are removed.
    std::vector<std::string_view> operands;
};

/// The operations are views into the line, which must outlive them.
struct EpdLine {
    /// Missing move counters are taken from `hmvc` and `fmvn`, or else are "0 1".
    std::string fen;
    std::vector<EpdOperation> operations;

    /// Returns null if the line has no such operation.
    const EpdOperation* find(std::string_view opcode) const;
};

/// `fen_fields` is the variant's `VariantTraits::fen_fields`. The FEN is not validated. To read a
/// line of unknown variant, use `detect_position`.
EpdLine read_epd_line(std::string_view line, int fen_fields = standard_fen_fields);

/// Counts the leading words that are standard FEN fields: up to four, and up to two counters.
std::size_t count_fen_fields(const std::vector<std::string_view>& words);

/// Skips blank lines and lines that start with '#' or ';'. Adds the line number to any InputError
/// from `on_line`.
void for_each_epd_line(std::string_view text,
                       const std::function<void(std::string_view, std::size_t number)>& on_line);

}  // namespace riposte
