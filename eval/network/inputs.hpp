// Internal: a position as a network sees it, in any game.
//
// An input is "a thing of this type and colour is on this square". Whatever is not a piece on the
// board, such as a waiting musketeer or a count of stones, is a type of its own. Each side sees the
// inputs as if it were White with its king on the kingside.
#pragma once

#include <cstdint>
#include <vector>

#include "movegen/board/bitboard.hpp"

namespace riposte {

using Input = std::uint16_t;

inline constexpr Input no_input = 0xFFFF;
inline constexpr int inputs_per_type = 2 * 64;

constexpr Input make_input(int type, Color color, Square square) {
    return static_cast<Input>(type * inputs_per_type + color * 64 + square);
}

/// What to XOR an input with to see it from one side.
constexpr Input viewpoint(Color side, Square king_square) {
    const Square corner = make_square(file_of(king_square) < 4 ? 7 : 0, 0);
    return make_input(0, side, relative(side, corner));
}

/// By Piece: its input on a1.
using PieceInputs = std::array<Input, no_piece + 1>;

struct Scene {
    Mailbox squares = empty_mailbox;
    const PieceInputs* pieces = nullptr;
    /// What is not on the board; unused places hold `no_input`.
    std::array<Input, 4> extras = {no_input, no_input, no_input, no_input};
    std::array<Input, 2> viewpoints{};
    /// The pieces and the extras together.
    int input_count = 0;

    Input input_on(Square square) const { return (*pieces)[squares[square]] + square; }
};

/// Which weights a type shares with others during training, so that scarce data goes further.
struct Kinship {
    /// Types with the same number share weights that do not depend on the square.
    int worth;
    /// Types with the same bit share weights for each square.
    std::uint32_t traits;
    /// It is never on, and only a part of recipes. Such types come last.
    bool is_for_new_pieces = false;
};

/// The weights of an input that a network has none for: a sum of those that it has.
struct Part {
    Input input;
    float amount;
};
using Recipe = std::vector<Part>;

/// One entry for each type.
using InputLayout = std::vector<Kinship>;

}  // namespace riposte
