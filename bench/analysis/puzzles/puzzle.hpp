// Internal: a puzzle, and the EPD format of a puzzle file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::puzzles {

struct Puzzle {
    /// The name of the fairy piece or army that the puzzle teaches.
    std::string theme;
    Game game;
    /// The only action that wins within `turns`.
    Action key;
    int turns;
};

inline constexpr std::string_view file_header = "# Riposte puzzles, format 1\n";

/// Formats a puzzle as EPD that `riposte solve` can read, with a line end.
std::string puzzle_line(const Puzzle& puzzle);

/// Throws an InputError that names the line.
std::vector<Puzzle> read_puzzles(std::string_view text, const VariantCatalog& catalog);

}  // namespace riposte::puzzles
