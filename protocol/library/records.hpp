// Internal: PGN for the library: the tags and the main line.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/pgn/scanner.hpp"
#include "protocol/library/library.hpp"

namespace riposte::library {

/// `tags` alternates names and values. A Result tag other than "*" overrides the game's outcome.
std::string write_pgn(const Game& game, const Arguments& tags);

class PgnReader {
public:
    explicit PgnReader(std::string_view text);

    /// Returns the JSON {"game", "tags", "notes"}, where "game" is for `restore_game`. It is
    /// {"error"} for a bad game, which does not affect later ones, and null at the end.
    std::string next();

private:
    pgn::Scanner scanner_;
};

}  // namespace riposte::library
