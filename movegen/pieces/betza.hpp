// Internal: reads Betza notation, in the dialect of Fairy-Stockfish. See docs/designers/pieces.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Throws an InputError that names what it cannot read.
std::vector<MoveComponent> read_betza(std::string_view betza);

/// For the user: where the text loses moves, or means something else to Fairy-Stockfish.
std::vector<std::string> betza_notes(std::string_view betza);

inline Movement compile_betza(std::string_view betza, Bitboard first_squares = rank_mask(1)) {
    return {read_betza(betza), first_squares};
}

/// The Betza atom, such as 'N', whose leap is this step in any direction.
char atom_of(Offset step);

}  // namespace riposte
