// Internal: Zobrist keys.
#pragma once

#include "movegen/board/geometry.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

namespace tables {
/// The keys of `no_piece` are 0.
extern const std::array<BySquare<Key>, no_piece + 1> piece_keys;
}  // namespace tables

inline Key piece_key(Piece piece, Square square) { return tables::piece_keys[piece][square]; }

/// Hashes state that seldom changes, such as castling rights. Each part has its own `salt`.
constexpr Key state_key(int salt, std::uint64_t bits) { return derive_seed(bits, salt); }

inline constexpr Key black_to_act_key = state_key(0, 0);

}  // namespace riposte
