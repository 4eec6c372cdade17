// Internal: how a game stands or ended.
#pragma once

#include <string_view>

#include "movegen/board/types.hpp"

namespace riposte {

enum class Result { open, white_wins, black_wins, draw };

constexpr Result win_for(Color color) {
    return color == white ? Result::white_wins : Result::black_wins;
}

/// "*", "1-0", "0-1" or "1/2-1/2".
constexpr std::string_view result_text(Result result) {
    constexpr std::array<std::string_view, 4> texts = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[static_cast<int>(result)];
}

struct Outcome {
    Result result = Result::open;
    /// The rule that decided it, in lower case, such as "checkmate".
    std::string_view reason = {};

    constexpr bool is_over() const { return result != Result::open; }
};

}  // namespace riposte
