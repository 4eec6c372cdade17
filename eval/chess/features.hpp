// Internal: what each side attacks in a position of the chess family, for its gauges.
#pragma once

#include "eval/chess/piece_values.hpp"
#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// By Piece. They refer to a variant.
using Officers = std::array<Officer, no_piece>;

Officers describe_officers(const Variant& variant);

/// An intricate piece's routes count for what it attacks now, but not for the checks that it has.
template <class Cpu, bool is_intricate>
Sight look(const Position& position, const Officers& officers, Color us) {
    Sight sight(Cpu{}, position, us);
    const Bitboard occupied = position.occupied();
    const auto add = [&](Kind kind, Reach back, auto attacks_from) {
        sight.add(position.pieces(us, kind), officers[make_piece(us, kind)], orthodox_values[kind],
                  back, attacks_from);
    };
    const Square target = sight.target;
    add(knight, {knight_attacks(target), 0}, [](Square from) { return knight_attacks(from); });
    add(bishop, {0, diagonals(target)},
        [=](Square from) { return Cpu::bishop_attacks(from, occupied); });
    add(rook, {0, orthogonals(target)},
        [=](Square from) { return Cpu::rook_attacks(from, occupied); });
    add(queen, {0, diagonals(target) | orthogonals(target)},
        [=](Square from) { return queen_attacks<Cpu>(from, occupied); });
    for (const Square from : squares_of(position.pieces(us, first_fairy))) {
        const Officer& officer = officers[position.piece_on(from)];
        Bitboard attacks = (*officer.ahead)[from].open<Cpu>(from, occupied);
        if constexpr (is_intricate) {
            attacks |= position.movement_on(from).captures(us, from).open_routes(occupied);
        }
        sight.add(from, {&officer, attacks, attacks});
    }
    sight.sum_up();
    return sight;
}

template <class Cpu, Color us>
Sight sight_of(const Position& position, const Officers& officers) {
    if (position.is_intricate()) [[unlikely]] {
        return PortableCpu::run([&] { return look<PortableCpu, true>(position, officers, us); });
    }
    return Cpu::run([&] { return look<Cpu, false>(position, officers, us); });
}

template <class Cpu>
Sights sights_of(const Position& position, const Officers& officers) {
    return {sight_of<Cpu, white>(position, officers), sight_of<Cpu, black>(position, officers)};
}

}  // namespace riposte::chess
