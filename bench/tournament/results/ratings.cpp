#include "bench/tournament/results/ratings.hpp"

#include <algorithm>
#include <numbers>

#include "bench/support/statistics.hpp"

namespace riposte::tournament {
namespace {

std::vector<int> linked_engines(const Standings& standings) {
    std::vector<int> linked;
    const auto count = static_cast<int>(standings.engines().size());
    for (int engine = 0; engine < count && linked.empty(); ++engine) {
        if (standings.engines()[engine].pairs != PairCounts{}) linked.push_back(engine);
    }
    for (std::size_t visited = 0; visited < linked.size(); ++visited) {
        for (int other = 0; other < count; ++other) {
            if (standings.encounter(linked[visited], other).pairs != PairCounts{} &&
                std::count(linked.begin(), linked.end(), other) == 0) {
                linked.push_back(other);
            }
        }
    }
    return linked;
}

}  // namespace

// The Bradley-Terry model is a logistic regression with one coefficient for each engine.
std::vector<std::optional<Rating>> fit_ratings(const Standings& standings) {
    constexpr double elo_per_logit = 400 / std::numbers::ln10;
    std::vector<std::optional<Rating>> ratings(standings.engines().size());
    const std::vector<int> engines = linked_engines(standings);
    if (engines.empty()) return ratings;

    // The games fix only the differences. This observation sets the sum of the ratings to 0.
    std::vector<Observation> observations = {{std::vector<double>(engines.size(), 1), 0.5, 4, 0.0}};
    for (std::size_t first = 0; first < engines.size(); ++first) {
        for (std::size_t second = first + 1; second < engines.size(); ++second) {
            const PairCounts pairs = standings.encounter(engines[first], engines[second]).pairs;
            if (pairs == PairCounts{}) continue;
            std::vector<double> features(engines.size());
            features[first] = 1;
            features[second] = -1;
            const Moments moments = tempered_moments(pairs);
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
