// Internal: parses the arguments of `go`.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"
#include "search/limits.hpp"

namespace riposte::uci {

struct GoArguments {
    Limits limits;
    /// The UCI specification says to skip these.
    std::vector<std::string_view> unknown_words;
};

/// Throws an InputError for a missing or bad value.
GoArguments read_go_arguments(std::span<const std::string_view> words, const Game& game);

}  // namespace riposte::uci
