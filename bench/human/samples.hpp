// Internal: positions from rated games, with the features of each move and the move that was
// played.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rated/move_features.hpp"
#include "engine/records/pgn/record.hpp"

namespace riposte::human {

/// Features are stored in one byte each, as multiples of 1 / `feature_scale`.
inline constexpr float feature_scale = 42;
using PackedFeatures = std::array<std::int8_t, rated::feature_count>;

struct Sample {
    std::vector<PackedFeatures> moves;
    std::size_t played = 0;
};

/// The rating in the tag WhiteElo or BlackElo, if it is a number from 100 to 4000.
std::optional<int> rating_of(const pgn::Record& record, Color color);

/// A sample for each normal turn of a rated player who had a choice. The seed decides which lose
/// their history.
std::vector<Sample> samples_of(const pgn::Record& record, const NetworkChoice& networks,
                               std::uint64_t seed);

}  // namespace riposte::human
