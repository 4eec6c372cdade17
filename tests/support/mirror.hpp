// Internal: a position with the colours swapped.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/game/step.hpp"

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

inline const chess2::Position& chess2_position(const Game& game) {
    return std::get<chess2::Position>(game.steps().back().position);
}

/// Takes a position at a normal turn. Castling and en passant rights are dropped.
inline chess2::Position mirrored(const chess2::Position& position) {
    chess2::Position image;
    for (const Square square : squares_of(position.occupied())) {
        const Piece piece = position.piece_on(square);
        image.put(relative(black, square), make_piece(~color_of(piece), kind_of(piece)));
    }
    image.state.mover = ~position.mover();
    image.state.armies = {position.army(black), position.army(white)};
    image.state.stones = {position.state.stones[black], position.state.stones[white]};
    return image;
}

}  // namespace riposte::test
