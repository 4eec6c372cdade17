// Internal: Elo and its interval, from pairs of games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte::tournament {

/// How many pairs of games scored 0, 1/2, 1, 3/2 and 2 points. The two games of a pair share an
/// opening, so pairs are independent where games are not.
using Pentanomial = std::array<std::int64_t, 5>;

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

/// Of at least one pair, with a mean between 0 and 1 and a variance above 0.
Moments regularized_moments(const Pentanomial& pairs);

/// Such as "+12.3 +/- 8.1". The error is never rounded down to 0.
std::string interval_text(double elo, double error, std::string_view plus_minus);

/// Every member is finite.
struct EloEstimate {
    double elo = 0;
    /// Half the width of the 95% interval.
    double error = 0;
    /// The likelihood of superiority: the chance that the true Elo is above 0.
    double los = 0.5;
};

/// Nothing without a pair.
std::optional<EloEstimate> estimate_elo(const Pentanomial& pairs);

}  // namespace riposte::tournament
