// Internal: reads Betza notation, in the dialect of Fairy-Stockfish. docs/designers/pieces.md
// describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Throws an InputError that names what it cannot read.
std::vector<Stride> read_betza(std::string_view betza);

/// For the user: where the text loses moves, or means something else to Fairy-Stockfish.
std::vector<std::string> betza_notes(std::string_view betza);

inline Movement compile_betza(std::string_view betza, Bitboard first_squares = rank_mask(1)) {
    return {read_betza(betza), first_squares};
}

/// The atom of the leaper that has this step, in whatever direction.
char atom_of(Offset step);

}  // namespace riposte
