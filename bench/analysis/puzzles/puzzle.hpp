// Internal: a puzzle, and the lines of EPD that hold a set of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::puzzles {

struct Puzzle {
    /// What it teaches: a fairy piece or an army, by its name.
    std::string theme;
    Game game;
    /// The only action that wins within `turns`.
    Action key;
    int turns;
};

inline constexpr std::string_view file_header = "# Riposte puzzles, format 1\n";

/// With its line end. `riposte solve` reads it too.
std::string puzzle_line(const Puzzle& puzzle);

/// Throws an InputError that names the line.
std::vector<Puzzle> read_puzzles(std::string_view text, const VariantCatalog& catalog);

}  // namespace riposte::puzzles
