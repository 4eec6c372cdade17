// Internal: the variant and the start positions for testing a piece against orthodox material.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::value {

inline constexpr Kind tested_kind = first_fairy;

/// The scale on which a piece is measured: in pawns, indexed by kind.
inline constexpr std::array<double, first_fairy> classical_values = {1, 3, 3.25, 5, 9, 0};

/// Chess with one extra piece. Throws an InputError if the text is not Betza notation.
VariantPtr trial_variant(std::string_view betza);
bool is_trial(const Variant& variant);

/// A value in pawns, estimated from the piece's moves. It only determines which odds are played.
double initial_estimate(const Variant& trial);

/// A quiet position in which one side has the piece in place of roughly equal orthodox material.
Game trial_start(const VariantPtr& trial, Random& random);

}  // namespace riposte::value
