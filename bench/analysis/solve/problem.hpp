// Internal: reads EPD test suites: positions with their expected answers.
#pragma once

#include <optional>

#include "engine/records/variant_detection.hpp"
#include "movegen/game/game.hpp"

namespace riposte::solve {

struct Problem {
    std::size_t line;
    /// Its `id`, or else its FEN.
    std::string name;
    Game game;
    /// From `bm` and `am`. An empty list allows any action.
    std::vector<Action> best = {};
    std::vector<Action> avoided = {};
    /// From `dm`: the winner's turns to mate. Negative if the actor loses, and 0 for a draw.
    std::optional<int> mate = {};
    /// What was assumed about its variant.
    std::vector<std::string> notes = {};
};

/// Reads EPD with `bm`, `am` and `dm`. `bm #3` and `mate 3` mean `dm 3`, and `keys` means `bm`.
/// `chosen` and `lookup` are as in `detect_position`. Throws an InputError that names the line.
std::vector<Problem> read_problems(std::string_view text, const VariantPtr& chosen,
                                   const VariantLookup& lookup);

}  // namespace riposte::solve
