// Internal: the gauges of a position of the chess family.
#pragma once

#include "eval/gauges/reader.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// By Piece. They refer to a variant.
using Officers = std::array<Officer, no_piece>;

Officers officers_of(const Variant& variant);

/// An intricate piece's routes count for what it attacks now, but not for the checks that it has.
template <class Cpu, bool is_intricate>
void look(const Position& position, const Officers& officers, Sight& ours, const Camp& theirs) {
    Cpu::run(
        [](const Position* at, const Officers* kinds, Sight* us, const Camp* them) {
            us->look<Cpu>(*them, [=, occupied = at->occupied()](Square from) {
                const Officer& officer = (*kinds)[at->piece_on(from)];
                Bitboard attacks = (*officer.ahead)[from].open<Cpu>(from, occupied);
                if constexpr (is_intricate) {
                    attacks |=
                        at->movement_on(from).captures(us->color, from).open_routes(occupied);
                }
                return Post{&officer, attacks, attacks};
            });
        },
        &position, &officers, &ours, &theirs);
}

template <class Cpu>
Readings read_gauges(const Position& position, const Officers& officers) {
    std::array sights = {Sight(position, white), Sight(position, black)};
    for (const Color us : colors) {
        if (position.is_intricate()) [[unlikely]] {
            look<PortableCpu, true>(position, officers, sights[us], sights[~us]);
        } else {
            look<Cpu, false>(position, officers, sights[us], sights[~us]);
        }
    }
    Readings readings{};
    for (const Color us : colors) {
        GaugeReader<Cpu>(sights[us], sights[~us], readings).read(position.actor() == us);
    }
    cap_readings(readings);
    return readings;
}

}  // namespace riposte::chess
