// Internal: files of positions with the answers that a search should give.
#pragma once

#include <functional>
#include <optional>

#include "movegen/game/game.hpp"

namespace riposte::solve {

struct Problem {
    std::size_t line;
    /// Its `id`, or else its FEN.
    std::string name;
    Game game;
    /// One of these must be played, if there are any, and none of those.
    std::vector<Action> best = {};
    std::vector<Action> avoided = {};
    /// The winner's turns: negative if the actor loses, and 0 for a draw.
    std::optional<int> mate = {};
};

/// Reads EPD with `bm`, `am` and `dm`. `bm #3` and `mate 3` mean `dm 3`, and `keys` means `bm`.
/// Without `chosen`, the form of each position names its variant, for `variant_named` to find.
/// Throws an InputError with the line and the cause.
std::vector<Problem> read_problems(
    std::string_view text, const VariantPtr& chosen,
    const std::function<VariantPtr(std::string_view)>& variant_named);

}  // namespace riposte::solve
