#include "bench/tournament/results/ratings.hpp"

#include <algorithm>
#include <numbers>

#include "bench/support/statistics.hpp"

namespace riposte::tournament {
namespace {

std::vector<int> connected_engines(const Standings& standings) {
    std::vector<int> connected;
    const auto count = static_cast<int>(standings.engines().size());
    for (int engine = 0; engine < count && connected.empty(); ++engine) {
        if (standings.engines()[engine].pairs != Pentanomial{}) connected.push_back(engine);
    }
    for (std::size_t visited = 0; visited < connected.size(); ++visited) {
        for (int other = 0; other < count; ++other) {
            if (standings.head_to_head(connected[visited], other).pairs != Pentanomial{} &&
                std::count(connected.begin(), connected.end(), other) == 0) {
                connected.push_back(other);
            }
        }
    }
    return connected;
}

}  // namespace

// The Bradley-Terry model is a logistic regression with one coefficient for each engine.
std::vector<std::optional<Rating>> fit_ratings(const Standings& standings) {
    constexpr double elo_per_logit = 400 / std::numbers::ln10;
    std::vector<std::optional<Rating>> ratings(standings.engines().size());
    const std::vector<int> engines = connected_engines(standings);
    if (engines.empty()) return ratings;

    // The games fix only the differences. This observation sets the sum of the ratings to 0.
    std::vector<Observation> observations = {{std::vector<double>(engines.size(), 1), 0.5, 4, 0.0}};
    for (std::size_t first = 0; first < engines.size(); ++first) {
        for (std::size_t second = first + 1; second < engines.size(); ++second) {
            const HeadToHead totals = standings.head_to_head(engines[first], engines[second]);
            if (totals.pairs == Pentanomial{}) continue;
            std::vector<double> features(engines.size());
            features[first] = 1;
            features[second] = -1;
            const Moments moments = regularized_moments(totals.pairs, totals.repetition);
            observations.push_back({features, moments.mean, moments.total, moments.variance});
        }
    }
    const std::optional<std::vector<Estimate>> fit = fit_logistic_regression(observations);
    for (std::size_t i = 0; fit && i < engines.size(); ++i) {
        ratings[engines[i]] = {elo_per_logit * (*fit)[i].value, elo_per_logit * (*fit)[i].error};
    }
    return ratings;
}

}  // namespace riposte::tournament
