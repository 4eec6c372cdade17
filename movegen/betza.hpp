// Internal: compiles Betza notation to the masks that move generation reads.
#pragma once

#include <string_view>

#include "movegen/board/geometry.hpp"

namespace riposte {

/// Where a piece on one square goes on an empty board.
struct Reach {
    Bitboard leaps = 0;
    /// On its diagonals, rank and file; cut short by the piece's range.
    Bitboard slides = 0;

    bool operator==(const Reach&) const = default;
};

struct Movement {
    /// Black's moves are White's turned half round, so `reach[~color][square]` also tells from
    /// where a piece of `color` attacks `square`.
    std::array<BySquare<Reach>, 2> reach{};

    template <class Cpu>
    Bitboard attacks(Color color, Square from, Bitboard occupied) const {
        const Reach& here = reach[color][from];
        const Bitboard open =
            Cpu::bishop_attacks(from, occupied) | Cpu::rook_attacks(from, occupied);
        return here.leaps | (here.slides & open);
    }

    bool operator==(const Movement&) const = default;
};

/// Reads leapers (W F D N A H C L Z J G K), sliders (R B Q WW FF) with an optional range, and the
/// direction modifiers f b l r s v h. Throws an InputError that names anything else.
Movement compile_betza(std::string_view betza);

}  // namespace riposte
