#include "bench/tournament/results/elo.hpp"

#include <algorithm>
#include <cmath>

namespace riposte::tournament {
namespace {

double elo_of_score(double score) { return 400 * std::log10(score / (1 - score)); }

/// How far the mean may be out, 95 times in 100.
double margin_of(const Moments& moments) {
    constexpr double normal_quantile = 1.959963984540054;
    return normal_quantile * std::sqrt(moments.variance / moments.total);
}

}  // namespace

Moments moments_of(const PairWeights& weights) {
    Moments moments;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        moments.total += weights[i];
        moments.mean += weights[i] * pair_scores[i];
    }
    moments.mean /= moments.total;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        moments.variance += weights[i] * std::pow(pair_scores[i] - moments.mean, 2) / moments.total;
    }
    return moments;
}

std::optional<EloEstimate> estimate_elo(const PairCounts& pairs) {
    if (pairs == PairCounts{}) return std::nullopt;
    PairWeights weights{};
    std::copy(pairs.begin(), pairs.end(), weights.begin());
    Moments moments = moments_of(weights);
    if (moments.mean <= 0 || moments.mean >= 1) {
        // A clean sweep has no finite Elo, so it counts as if one more pair had ended level.
        weights[2] += 1;
        moments = moments_of(weights);
    }
    // For the same reason an end of the interval that passes 0 or 1 is pulled back inside.
    const double near_edge = std::min(moments.mean, 1 - moments.mean) / 100;
    const double margin = margin_of(moments);
    const double low = moments.mean - margin > 0 ? moments.mean - margin : near_edge;
    const double high = moments.mean + margin < 1 ? moments.mean + margin : 1 - near_edge;

    const double spread = std::max(std::sqrt(2 * moments.variance / moments.total), 1e-12);
    return EloEstimate{elo_of_score(moments.mean), (elo_of_score(high) - elo_of_score(low)) / 2,
                       std::erfc((0.5 - moments.mean) / spread) / 2};
}

}  // namespace riposte::tournament
