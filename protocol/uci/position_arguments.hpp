// Internal: parses the arguments of `position`.
#pragma once

#include <vector>

#include "movegen/game/game.hpp"
#include "protocol/uci/words.hpp"

namespace riposte::uci {

struct PositionArguments {
    Game game;
    std::vector<std::string_view> unknown_words;
};

/// Throws an InputError for a bad FEN or a bad action.
PositionArguments read_position_arguments(Words words, const VariantPtr& variant);

}  // namespace riposte::uci
