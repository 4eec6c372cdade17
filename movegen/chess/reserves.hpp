// Internal: the two kinds of piece that wait off the board in Musketeer and Seirawan.
#pragma once

#include "movegen/board/bitboard.hpp"

namespace riposte::chess {

/// The place of a reserve that is in a Seirawan hand, or of a musketeer that is not yet placed.
inline constexpr Square in_hand = static_cast<Square>(no_square + 1);

inline constexpr std::array<int, 2> slots = {0, 1};

struct Reserves {
    /// By slot. Both sides have the same two kinds; `no_kind` until picked.
    std::array<Kind, 2> kinds{no_kind, no_kind};
    /// By colour and slot: a gate, `in_hand`, or `no_square` once it has entered or is lost.
    std::array<std::array<Square, 2>, 2> places{{{no_square, no_square}, {no_square, no_square}}};

    constexpr KindSet kinds_in_hand(Color color) const {
        KindSet held = 0;
        for (const int slot : slots) {
            if (places[color][slot] == in_hand) held |= kind_bit(kinds[slot]);
        }
        return held;
    }

    /// With two pieces of one kind, the second enters first, so that equal hands have equal keys.
    constexpr int slot_in_hand(Color color, Kind kind) const {
        return kinds[1] == kind && places[color][1] == in_hand ? 1 : 0;
    }
    constexpr int slot_behind(Color color, Square gate) const {
        return places[color][0] == gate ? 0 : 1;
    }

    /// The squares that a musketeer waits behind.
    constexpr Bitboard gates() const {
        Bitboard squares = 0;
        for (const auto& side : places) {
            for (const Square place : side) squares |= place < no_square ? bit(place) : 0;
        }
        return squares;
    }

    constexpr bool operator==(const Reserves&) const = default;
};

/// A side may not have one musketeer behind its king and the other behind a rook, or whatever else
/// the king castles with.
constexpr bool is_legal_placement_pair(Kind first, Kind second, KindSet castling_partners) {
    const KindSet both = kind_bit(first) | kind_bit(second);
    return (both & kind_bit(king)) == 0 || (both & castling_partners) == 0;
}

}  // namespace riposte::chess
