// Internal: one word of movetext as people type and print it: "12...♘f6!?±", "½–½".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/outcome.hpp"

namespace riposte::pgn {

/// Any part may be missing.
struct WordParts {
    /// With its dots.
    std::string number;
    /// In ASCII, if it is one.
    std::string action;
    std::vector<int> glyphs;
};

WordParts split_word(std::string_view word);

/// The result that "*", "1-0", "0-1" or "1/2-1/2" stands for, however it is printed.
std::optional<Result> to_result(std::string_view text);

bool is_null_move(std::string_view action);

/// Whether it looks like the first field of a FEN, even of a broken one.
bool is_board(std::string_view word);

}  // namespace riposte::pgn
