// Internal: the games that try a piece against orthodox ones.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::value {

inline constexpr Kind tested_kind = first_fairy;

/// In pawns, by kind: the scale on which a piece is measured.
inline constexpr std::array<double, first_fairy> classical_values = {1, 3, 3.25, 5, 9, 0};

/// Chess with one more piece. Throws an InputError if the text is no Betza.
VariantPtr trial_variant(std::string_view betza);
bool is_trial(const Variant& variant);

/// From how it moves, in pawns. It decides only which odds are tried.
double initial_estimate(const Variant& trial);

/// A start in which one side has the piece, and has given men for it that are worth about as much.
Game trial_start(const VariantPtr& trial, Random& random);

}  // namespace riposte::value
