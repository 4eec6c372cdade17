// Internal: what a network is told of each side, beside where its men stand.
//
// From squares alone it would need far more games to learn what attacks what, and would have to
// learn it again for each kind of piece. A network's file has rows for the gauges in this order.
#pragma once

#include <array>
#include <cstdint>

namespace riposte {

/// An officer is any piece but a pawn or a king. Most gauges are counts.
enum class Feature {
    // The side's men
    threatened,  // officers that a cheaper man attacks, or that are attacked and loose
    worst_loss,
    second_loss,
    trapped,         // threatened, with one safe square at most
    outnumbered,     // attacked twice and defended once, by no pawn
    under_pressure,  // officers that are attacked but not threatened
    undefended_pieces,
    undefended_pawns,

    // Its attack on the enemy king
    safe_checks,
    heavy_checks,    // safe, and by a piece that is worth more than a rook
    contact_checks,  // safe, and next to the king
    unsafe_checks,
    forking_checks,
    mating_checks,   // safe, and covering every flight
    king_attackers,  // officers that bear on the king's zone
    intruders,       // heavy pieces that can safely enter it
    pins,
    discovered_checks,  // officers that would uncover a check
    weak_king_ring,     // attacked squares by the king that it alone defends
    king_flights,

    // Its pawns; those of passers give the rank of the best
    pawns,
    passed_pawn,
    free_passed_pawn,         // it can step on
    clear_passed_pawn,        // nothing stands in its way or attacks it
    unstoppable_passed_pawn,  // the enemy has only a king to catch it, which is too far
    own_king_distance,        // of the king from an advanced passer
    enemy_king_distance,      // of the enemy king

    // Its activity
    mobility,
    space,
    non_pawn_material,
    luft,      // free squares for the king off its back rank
    crossing,  // Chess 2: how near the kings are to the midline, by safe steps
};

inline constexpr int feature_count = static_cast<int>(Feature::crossing) + 1;
/// Any higher reading counts as this.
inline constexpr int max_feature_value = 8;

/// No plain byte, since a store to one could change anything, and so is slow.
enum Reading : std::uint8_t {};

/// White's gauges, and then Black's.
using FeatureValues = std::array<Reading, 2 * feature_count>;

/// All at once, which vectors do far quicker than one by one.
inline void clamp_feature_values(FeatureValues& readings) {
    for (Reading& value : readings) value = std::min(value, Reading{max_feature_value});
}

}  // namespace riposte
