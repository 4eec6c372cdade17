// Internal: the result of a game, and the reason for it.
#pragma once

#include <cstdint>
#include <string_view>

#include "movegen/board/types.hpp"

namespace riposte {

/// The halfmove clock at which the fifty-move rule draws.
inline constexpr int fifty_move_limit = 100;

enum class Result : std::uint8_t { open, white_wins, black_wins, draw };

constexpr Result win_for(Color color) {
    return color == white ? Result::white_wins : Result::black_wins;
}

/// 1, 0.5 or 0. The game must be over.
constexpr float points_of(Result result, Color color) {
    return result == Result::draw ? 0.5F : result == win_for(color) ? 1.0F : 0.0F;
}

/// "*", "1-0", "0-1" or "1/2-1/2".
constexpr std::string_view result_text(Result result) {
    constexpr std::array<std::string_view, 4> texts = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[static_cast<int>(result)];
}

/// Why a game ended. Only a tournament uses the last two.
enum class Termination {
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

constexpr std::string_view termination_text(Termination termination) {
    switch (termination) {
        case Termination::none: break;
        case Termination::checkmate: return "checkmate";
        case Termination::stalemate: return "stalemate";
        case Termination::insufficient_material: return "insufficient material";
        case Termination::repetition: return "threefold repetition";
        case Termination::fifty_moves: return "fifty-move rule";
        case Termination::game_length: return "the length of the game";
        case Termination::midline_invasion: return "midline invasion";
        case Termination::king_left_in_check: return "king left in check";
        case Termination::dead_position: return "dead position";
        case Termination::adjudication: return "adjudication";
        case Termination::move_limit: return "the move limit";
    }
    return {};
}

struct Outcome {
    Result result = Result::open;
    Termination termination = Termination::none;
    /// For display.
    std::string_view reason = termination_text(termination);

    constexpr bool is_over() const { return result != Result::open; }
};

}  // namespace riposte
