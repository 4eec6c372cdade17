// Internal: the random numbers that position keys are made of.
#pragma once

#include "movegen/board/geometry.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

namespace tables {
/// Those of `no_piece` are 0.
extern const std::array<BySquare<Key>, no_piece + 1> piece_keys;
}  // namespace tables

inline Key piece_key(Piece piece, Square square) { return tables::piece_keys[piece][square]; }

/// A key for a part of the state that seldom changes, from its bits. Each part has its own `salt`.
constexpr Key state_key(int salt, std::uint64_t bits) { return derive_seed(bits, salt); }

inline constexpr Key black_to_act_key = state_key(0, 0);

}  // namespace riposte
