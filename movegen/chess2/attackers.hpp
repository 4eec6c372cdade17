// Internal: one side's pieces, grouped by how they attack, and the squares where they give check.
#pragma once

#include <utility>

#include "movegen/board/cpu.hpp"
#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

template <int Radius>
inline constexpr BySquare<Bitboard> boxes = tabulate([](Square centre) {
    Bitboard box = 0;
    for (const Square square : squares_of(all_squares)) {
        if (distance(centre, square) <= Radius) box |= bit(square);
    }
    return box;
});

/// An elephant can be captured only from within two squares.
inline Bitboard within_two_squares(Square square) { return boxes<2>[square]; }

template <class Cpu>
Bitboard tiger_attacks(Square from, Bitboard occupied) {
    return Cpu::bishop_attacks(from, occupied) & boxes<2>[from];
}

template <class Cpu>
Bitboard elephant_attacks(Square from, Bitboard blockers) {
    return Cpu::rook_attacks(from, blockers) & boxes<3>[from];
}

constexpr Bitboard orthogonal_neighbours(Bitboard set) {
    return east(set) | west(set) | set << 8 | set >> 8;
}

/// Ghosts and the nemesis. They capture nothing, and only a king can capture a nemesis.
inline Bitboard ghosts_and_nemesis(const Position& position, Color color) {
    return position.pieces(color, Role::ghost) | position.pieces(color, Role::nemesis);
}

/// A piece is in one set for each way that it moves: a jungle queen is a leaper and a rook. Reapers
/// and ghosts are in none, since they never give check.
struct Attackers {
    /// Counts only the pieces on `survivors`.
    Attackers(const Position& position, Color side, Bitboard survivors = all_squares)
        : color(side) {
        const auto all = [&](Kind kind) { return position.pieces(side, kind) & survivors; };
        pawns = all(pawn);
        kings = all(king);
        leapers = all(knight);
        bishops = all(bishop);
        rooks = all(rook);
        switch (position.army(side)) {
            case Army::classic:
            case Army::nemesis:
            case Army::two_kings:
                bishops |= all(queen);
                rooks |= all(queen);
                break;
            case Army::empowered: {
                const Bitboard empowered = leapers | bishops | rooks;
                leapers |= empowered & orthogonal_neighbours(leapers);
                bishops |= empowered & orthogonal_neighbours(bishops);
                rooks |= empowered & orthogonal_neighbours(rooks);
                empowering = empowered & orthogonal_neighbours(empowered);
                king_movers = all(queen);
                break;
            }
            case Army::reaper: rooks = 0; break;
            case Army::animals:
                tigers = std::exchange(bishops, 0);
                elephants = std::exchange(rooks, all(queen));
                leapers |= all(queen);
                break;
        }
    }

    /// The pieces that would check a king on `square`. Only `walls` block an elephant.
    template <class Cpu>
    Bitboard checkers(Square square, Bitboard occupied, Bitboard walls) const {
        return (pawn_attacks_from(~color, square) & pawns) | (knight_attacks(square) & leapers) |
               (king_attacks(square) & (kings | king_movers)) |
               (Cpu::bishop_attacks(square, occupied) &
                (bishops | (tigers & within_two_squares(square)))) |
               (Cpu::rook_attacks(square, occupied) & rooks) |
               (elephants != 0 ? elephant_attacks<Cpu>(square, walls) & elephants : 0);
    }

    /// Where one piece other than a pawn or a king would check a king.
    template <class Cpu>
    Bitboard reach_of(Square from, Bitboard occupied, Bitboard walls) const {
        if (has(tigers, from)) return tiger_attacks<Cpu>(from, occupied);
        if (has(elephants, from)) return elephant_attacks<Cpu>(from, walls);
        return (has(leapers, from) ? knight_attacks(from) : 0) |
               (has(king_movers, from) ? king_attacks(from) : 0) |
               (has(bishops, from) ? Cpu::bishop_attacks(from, occupied) : 0) |
               (has(rooks, from) ? Cpu::rook_attacks(from, occupied) : 0);
    }

    /// The squares where a king would be in check.
    template <class Cpu>
    Bitboard checked_squares(Bitboard occupied, Bitboard walls) const {
        Bitboard checked = pawn_attacks(color, pawns);
        for (const Square from : squares_of(leapers)) checked |= knight_attacks(from);
        for (const Square from : squares_of(kings | king_movers)) checked |= king_attacks(from);
        for (const Square from : squares_of(bishops))
            checked |= Cpu::bishop_attacks(from, occupied);
        for (const Square from : squares_of(rooks)) checked |= Cpu::rook_attacks(from, occupied);
        for (const Square from : squares_of(tigers)) checked |= tiger_attacks<Cpu>(from, occupied);
        for (const Square from : squares_of(elephants))
            checked |= elephant_attacks<Cpu>(from, walls);
        return checked;
    }

    Color color;
    Bitboard pawns;
    Bitboard kings;
    Bitboard leapers;
    Bitboard bishops;
    Bitboard rooks;
    Bitboard tigers = 0;
    Bitboard elephants = 0;
    /// Pieces that move like a king but are not royal.
    Bitboard king_movers = 0;
    /// Empowered pieces next to another one. Capturing one takes its moves from its neighbour.
    Bitboard empowering = 0;
};

/// The pieces that block an elephant's check on a king of `defender`.
inline Bitboard elephant_blockers(const Position& position, Color defender) {
    return ghosts_and_nemesis(position, defender) | position.pieces(~defender, king);
}

template <class Cpu>
Bitboard checked_kings(const Position& position, Color color) {
    const Attackers enemy(position, ~color);
    Bitboard checked = 0;
    for (const Square square : squares_of(position.pieces(color, king))) {
        if (enemy.checkers<Cpu>(square, position.occupied(), elephant_blockers(position, color)) !=
            0) {
            checked |= bit(square);
        }
    }
    return checked;
}

/// Whether the side with a piece on `from` is out of check after `destroyed` are removed and that
/// piece moves to `to`. If `to` is `no_square`, it is removed too. This is the slow test, for moves
/// that check and pin masks cannot decide.
template <class Cpu>
bool is_safe_after(const Position& position, Square from, Square to, Bitboard destroyed) {
    const Color us = color_of(position.piece_on(from));
    const Bitboard landing = to == no_square ? 0 : bit(to);
    const auto moved = [&](Bitboard set) {
        return (set & ~destroyed & ~bit(from)) | (has(set, from) ? landing : 0);
    };
    const Attackers enemy(position, ~us, ~destroyed);
    const Bitboard occupied = moved(position.occupied());
    const Bitboard walls = moved(elephant_blockers(position, us));
    Bitboard checkers = 0;
    for (const Square square : squares_of(moved(position.pieces(us, king)))) {
        checkers |= enemy.checkers<Cpu>(square, occupied, walls);
    }
    return checkers == 0;
}

}  // namespace riposte::chess2
