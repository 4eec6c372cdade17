// Internal: a position of the chess family with the colours swapped.
#pragma once

#include "movegen/game.hpp"
#include "movegen/step.hpp"

namespace riposte::test {

inline const chess::Position& chess_position(const Game& game) {
    return std::get<chess::Position>(game.steps().back().position);
}

inline chess::Position mirrored(const chess::Position& position) {
    const auto flip = [](Square square) {
        return square < no_square ? relative(black, square) : square;
    };
    const chess::Setup old = position.setup();
    chess::Setup setup = old;
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = old.squares[flip(square)];
        setup.squares[square] =
            piece == no_piece ? piece : make_piece(~color_of(piece), kind_of(piece));
    }
    for (const Color color : colors) {
        for (const int slot : chess::slots) {
            setup.reserves.places[color][slot] = flip(old.reserves.places[~color][slot]);
        }
    }
    setup.actor = ~old.actor;
    setup.castling_rooks = __builtin_bswap64(old.castling_rooks);
    setup.gates = __builtin_bswap64(old.gates);
    setup.en_passant = flip(old.en_passant);
    return {position.variant(), setup};
}

}  // namespace riposte::test
