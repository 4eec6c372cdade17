// Internal: Elo and its interval, from pairs of games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace riposte::tournament {

/// How many pairs of games scored 0, 1/2, 1, 3/2 and 2 points. The two games of a pair share an
/// opening, so pairs are independent where games are not.
using PairCounts = std::array<std::int64_t, 5>;

/// A weight for each of a pair's five outcomes.
using PairWeights = std::array<double, 5>;

/// Points a game in each outcome.
inline constexpr PairWeights pair_scores = {0, 0.25, 0.5, 0.75, 1};

struct Moments {
    double total = 0;
    double mean = 0;
    double variance = 0;
};

/// Of `pair_scores`. The weights need not add up to 1.
Moments moments_of(const PairWeights& weights);

/// Every member is finite.
struct EloEstimate {
    double elo = 0;
    /// Half the width of the 95% interval.
    double error = 0;
    /// The likelihood of superiority: the chance that the true Elo is above 0.
    double superiority = 0.5;
};

/// Nothing without a pair.
std::optional<EloEstimate> estimate_elo(const PairCounts& pairs);

}  // namespace riposte::tournament
