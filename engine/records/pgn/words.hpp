// Internal: parses single words of movetext, including printed forms: "12...♘f6!?±", "½–½".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/outcome.hpp"

namespace riposte::pgn {

/// Any part may be missing.
struct WordParts {
    /// The move number, including its dots.
    std::string number;
    /// Figurines and printed dashes are replaced by ASCII.
    std::string action;
    std::vector<int> glyphs;
};

WordParts split_word(std::string_view word);

/// Parses "*", "1-0", "0-1" or "1/2-1/2", in any printed form.
std::optional<Result> to_result(std::string_view text);

/// Parses the forms that tournament software uses for a win by default, such as "+/-" and "-:+".
std::optional<Result> to_forfeit_result(std::string_view text);

bool is_null_move(std::string_view action);

/// Whether the word looks like the first field of a FEN, even of an invalid one.
bool is_board(std::string_view word);

/// Reduces white space to single spaces, but keeps each paragraph break as "\n\n".
std::string normalize_comment(std::string_view text);

}  // namespace riposte::pgn
