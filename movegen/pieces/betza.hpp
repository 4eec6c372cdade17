// Internal: reads Betza notation, in the dialect of Fairy-Stockfish. docs/designers/betza.md
// describes it.
#pragma once

#include <string_view>

#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Throws an InputError that names what it cannot read.
std::vector<Stride> read_betza(std::string_view betza);

inline Movement compile_betza(std::string_view betza, Bitboard first_squares = rank_mask(1)) {
    return {read_betza(betza), first_squares};
}

/// The atom of the leaper that has this step, in whatever direction.
char atom_of(Offset step);

}  // namespace riposte
