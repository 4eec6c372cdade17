// Internal: Elo difference and its confidence interval, from pentanomial counts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte::tournament {

/// The number of game pairs that scored 0, 1/2, 1, 3/2 and 2 points. The two games of a pair share
/// an opening, so only pairs are independent samples.
using Pentanomial = std::array<std::int64_t, 5>;

/// How often the games of some pairs are repeated, move for move.
struct Repetition {
    std::int64_t games = 0;
    /// The sum, over the different games, of the square of the number of copies.
    std::int64_t copies_squared = 0;

    void add(std::int64_t earlier_copies) {
        ++games;
        copies_squared += 2 * earlier_copies + 1;
    }
    /// The mean number of copies of a game, which is 1 if all differ. Copies add no information, so
    /// the statistics divide the counts by this.
    double factor() const {
        return games == 0 ? 1 : static_cast<double>(copies_squared) / static_cast<double>(games);
    }
};

/// A weight for each of a pair's five outcomes.
using PairWeights = std::array<double, 5>;

/// The mean score per game of each outcome.
inline constexpr PairWeights pair_scores = {0, 0.25, 0.5, 0.75, 1};

struct Moments {
    double total = 0;
    double mean = 0;
    double variance = 0;
};

/// The weighted moments of `pair_scores`. The weights need not sum to 1.
Moments moments_of(const PairWeights& weights);

/// Moments adjusted so that the mean is strictly between 0 and 1 and the variance is positive.
/// Needs at least one pair.
Moments regularized_moments(const Pentanomial& pairs, const Repetition& repetition);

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

/// Returns nothing if no pair is complete.
std::optional<EloEstimate> estimate_elo(const Pentanomial& pairs,
                                        const Repetition& repetition = {});

}  // namespace riposte::tournament
