// Internal: the result of a game, and the reason for it.
#pragma once

#include <string_view>

#include "movegen/board/types.hpp"

namespace riposte {

/// The halfmove clock at which the fifty-move rule draws.
inline constexpr int fifty_move_limit = 100;

enum class Result { open, white_wins, black_wins, draw };

constexpr Result win_for(Color color) {
    return color == white ? Result::white_wins : Result::black_wins;
}

/// "*", "1-0", "0-1" or "1/2-1/2".
constexpr std::string_view result_text(Result result) {
    constexpr std::array<std::string_view, 4> texts = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[static_cast<int>(result)];
}

/// Why a game ended. Only a tournament uses the last two.
enum class Ending {
    none,
    checkmate,
    stalemate,
    insufficient_material,
    repetition,
    fifty_moves,
    game_length,
    midline_invasion,
    king_left_in_check,
    dead_position,
    adjudication,
    move_limit,
};

constexpr std::string_view ending_text(Ending ending) {
    switch (ending) {
        case Ending::none: break;
        case Ending::checkmate: return "checkmate";
        case Ending::stalemate: return "stalemate";
        case Ending::insufficient_material: return "insufficient material";
        case Ending::repetition: return "threefold repetition";
        case Ending::fifty_moves: return "fifty-move rule";
        case Ending::game_length: return "the length of the game";
        case Ending::midline_invasion: return "midline invasion";
        case Ending::king_left_in_check: return "king left in check";
        case Ending::dead_position: return "dead position";
        case Ending::adjudication: return "adjudication";
        case Ending::move_limit: return "the move limit";
    }
    return {};
}

struct Outcome {
    Result result = Result::open;
    Ending ending = Ending::none;
    /// For display.
    std::string_view reason = ending_text(ending);

    constexpr bool is_over() const { return result != Result::open; }
};

}  // namespace riposte
