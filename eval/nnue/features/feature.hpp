// Internal: the hand-crafted features that the network gets for each side, besides the pieces'
// squares.
//
// From squares alone, the network would need far more games to learn what attacks what, and would
// have to learn it again for each kind of piece. Network files depend on the order of the features.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace riposte {

/// Most features are counts. Here a "piece" is neither a pawn nor a king.
enum class Feature {
    // Threats against this side
    threatened,      // pieces that are attacked by a cheaper one, or attacked and undefended
    worst_loss,      // the material that the worst threat would cost, in steps of 130 centipawns
    second_loss,     // the same for the second worst
    trapped,         // threatened pieces with at most one safe square
    outnumbered,     // pieces and pawns attacked twice and defended once, not by a pawn
    under_pressure,  // pieces that are attacked but not threatened
    undefended_pieces,
    undefended_pawns,

    // This side's attack on the enemy king
    safe_checks,
    heavy_checks,    // safe checks by a piece that is worth more than a rook
    contact_checks,  // safe checks from a square next to the king
    unsafe_checks,
    forking_checks,
    mating_checks,   // safe checks that cover every flight square
    king_attackers,  // pieces that attack the king's zone
    intruders,       // heavy pieces that can safely enter the zone
    pins,
    discovered_checks,  // pieces that would uncover a check
    weak_king_ring,     // attacked squares next to the king that only the king defends
    king_flights,

    // This side's pawns. The four kinds of passed pawn hold the rank of the most advanced one.
    pawns,
    passed_pawn,
    free_passed_pawn,         // it can safely advance one square
    clear_passed_pawn,        // no square of its path is occupied or attacked
    unstoppable_passed_pawn,  // by the rule of the square, against a king without pieces
    own_king_distance,        // from the square in front of an advanced passed pawn
    enemy_king_distance,

    // This side's activity
    mobility,
    space,
    non_pawn_material,
    luft,               // the king's free squares off its back rank
    midline_proximity,  // Chess 2: how close the kings are to the midline, by safe steps
};

inline constexpr int feature_count = static_cast<int>(Feature::midline_proximity) + 1;
/// Higher values are clamped to this.
inline constexpr int max_feature_value = 8;

/// Not a plain byte, because a store through a byte may alias anything, which slows the code.
enum FeatureValue : std::uint8_t {};

/// White's features, and then Black's.
using FeatureValues = std::array<FeatureValue, 2 * feature_count>;

/// Clamping all values together vectorises, and is much faster than clamping each as it is set.
inline void clamp_feature_values(FeatureValues& feature_values) {
    for (FeatureValue& value : feature_values)
        value = std::min(value, FeatureValue{max_feature_value});
}

}  // namespace riposte
