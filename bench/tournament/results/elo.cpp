#include "bench/tournament/results/elo.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/support/statistics.hpp"

namespace riposte::tournament {
namespace {

double elo_of_score(double score) { return 400 * std::log10(score / (1 - score)); }

/// Half the width of the mean's 95% confidence interval.
double margin_95(const Moments& moments) {
    return normal_quantile_95 * std::sqrt(moments.variance / moments.total);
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

Moments regularized_moments(const Pentanomial& pairs, const Repetition& repetition) {
    PairWeights weights{};
    std::copy(pairs.begin(), pairs.end(), weights.begin());
    for (double& weight : weights) weight /= repetition.factor();
    Moments moments = moments_of(weights);
    if (moments.mean <= 0 || moments.mean >= 1) {
        // A score of 0% or 100% has no finite Elo, so one drawn pair is added.
        weights[2] += 1;
        moments = moments_of(weights);
    } else if (std::count(pairs.begin(), pairs.end(), 0) == std::ssize(pairs) - 1) {
        // If all pairs have the same score, the variance is 0. Half a lost pair and half a won pair
        // are added to estimate it.
        weights.front() += 0.5;
        weights.back() += 0.5;
        moments.variance = moments_of(weights).variance;
    }
    return moments;
}

std::string interval_text(double elo, double error, std::string_view plus_minus) {
    return fmt::format("{:+.1f} {} {:.1f}", elo, plus_minus, std::max(error, 0.1));
}

std::optional<EloEstimate> estimate_elo(const Pentanomial& pairs, const Repetition& repetition) {
    if (pairs == Pentanomial{}) return std::nullopt;
    const Moments moments = regularized_moments(pairs, repetition);
    // A bound outside (0, 1) has no finite Elo, so it is moved just inside.
    const double near_edge = std::min(moments.mean, 1 - moments.mean) / 100;
    const double margin = margin_95(moments);
    const double low = moments.mean - margin > 0 ? moments.mean - margin : near_edge;
    const double high = moments.mean + margin < 1 ? moments.mean + margin : 1 - near_edge;

    const double spread = std::sqrt(2 * moments.variance / moments.total);
    return EloEstimate{elo_of_score(moments.mean), (elo_of_score(high) - elo_of_score(low)) / 2,
                       std::erfc((0.5 - moments.mean) / spread) / 2};
}

}  // namespace riposte::tournament
