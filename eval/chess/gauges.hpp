// Internal: the gauges of a position of the chess family.
#pragma once

#include "eval/gauges/reader.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// By Piece. They refer to a variant.
using Officers = std::array<Officer, no_piece>;

Officers officers_of(const Variant& variant);

/// An intricate piece's routes count for what it attacks now, but not for the checks that it has.
template <class Cpu>
Readings read_gauges(const Position& position, const Officers& officers) {
    const std::array camps = {Camp(position, white), Camp(position, black)};
    const Bitboard occupied = position.occupied();
    const auto sight_of = [&](Color us) {
        return Sight(Cpu{}, camps[us], camps[~us], [&](Square from) {
            const Officer& officer = officers[position.piece_on(from)];
            Bitboard attacks = (*officer.ahead)[from].open<Cpu>(from, occupied);
            if (position.is_intricate()) [[unlikely]] {
                attacks |= position.movement_on(from).captures(us, from).open_routes(occupied);
            }
            return Post{&officer, attacks, attacks};
        });
    };
    const std::array sights = {sight_of(white), sight_of(black)};
    Readings readings{};
    for (const Color us : colors) {
        GaugeReader<Cpu>(sights[us], sights[~us], readings).read(position.actor() == us);
    }
    return readings;
}

}  // namespace riposte::chess
