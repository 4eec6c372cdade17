#include "bench/support/mean.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace riposte {

// Union-find.
std::vector<ClusteredGame> cluster_games(std::span<const GameKeys> games) {
    std::vector<std::size_t> parents(games.size());
    std::iota(parents.begin(), parents.end(), std::size_t{0});
    const auto root_of = [&](std::size_t game) {
        while (parents[game] != game) game = parents[game] = parents[parents[game]];
        return game;
    };
    for (const auto key : {&GameKeys::opening, &GameKeys::moves}) {
        std::unordered_map<std::uint64_t, std::size_t> first_with;
        for (std::size_t game = 0; game < games.size(); ++game) {
            const std::size_t first = first_with.try_emplace(games[game].*key, game).first->second;
            const std::size_t root = root_of(first);
            parents[root_of(game)] = root;
        }
    }
    std::vector<ClusteredGame> clustered(games.size());
    for (std::size_t game = 0; game < games.size(); ++game) clustered[game] = {game, root_of(game)};
    std::ranges::sort(clustered, {}, &ClusteredGame::cluster);
    return clustered;
}

std::int64_t count_repeats(std::span<const GameKeys> games) {
    std::unordered_set<std::uint64_t> distinct;
    for (const GameKeys& game : games) distinct.insert(game.moves);
    return std::ssize(games) - std::ssize(distinct);
}

void Mean::add(double value, std::size_t cluster) {
    if (cluster != cluster_) cluster_size_ = cluster_sum_ = 0;
    cluster_ = cluster;
    const auto count_cluster = [this](double sign) {
        sizes_squared_ += sign * cluster_size_ * cluster_size_;
        sums_squared_ += sign * cluster_sum_ * cluster_sum_;
        sizes_by_sums_ += sign * cluster_size_ * cluster_sum_;
    };
    count_cluster(-1);
    ++cluster_size_;
    cluster_sum_ += value;
    count_cluster(1);
    ++count_;
    sum_ += value;
}

double Mean::variance() const {
    const double mean = sum_ / count_;
    const double residuals_squared =
        sums_squared_ - 2 * mean * sizes_by_sums_ + mean * mean * sizes_squared_;
    return std::max(residuals_squared, 0.0) / sizes_squared_;
}

// Agresti and Coull's interval, which adds about two 0s and two 1s so that a few equal results do
// not look certain. It is not centred on the mean, so the error is the distance to its far end.
Estimate Mean::share() const {
    constexpr double added = normal_quantile_95 * normal_quantile_95;
    const double mean = sum_ / count_;
    const double size = effective_count();
    const double total = size + added;
    const double centre = (size * mean + added / 2) / total;
    const double mean_square = (size * (variance() + mean * mean) + added / 2) / total;
    const double error = std::abs(centre - mean) +
                         normal_quantile_95 * std::sqrt((mean_square - centre * centre) / total);
    return {mean, std::min(error, std::max(mean, 1 - mean))};
}

Estimate Mean::estimate() const {
    const double freedom = std::max(effective_count() - 1, 1.0);
    // Student's t, to within 1% from 9 degrees of freedom.
    const double quantile = normal_quantile_95 + 2.6 / freedom;
    return {sum_ / count_, quantile * std::sqrt(variance() / freedom)};
}

std::string percent_text(Estimate share, std::string_view plus_minus) {
    return fmt::format("{:.1f}% {} {:.1f}%", 100 * share.value, plus_minus,
                       std::max(100 * share.error, 0.1));
}

std::string ColorResults::Summary::text() const {
    if (white_score.count() == 0) return "";
    return fmt::format("Draw rate: {}\nWhite scores: {}\n", percent_text(draw_rate.share()),
                       percent_text(white_score.share()));
}

void ColorResults::add(GameKeys keys, Result result) {
    keys_.push_back(keys);
    results_.push_back(result);
}

ColorResults::Summary ColorResults::summary() const {
    Summary summary;
    summary.repeats = count_repeats(keys_);
    for (const auto& [game, cluster] : cluster_games(keys_)) {
        summary.white_score.add(points_of(results_[game], white), cluster);
        summary.draw_rate.add(results_[game] == Result::draw ? 1 : 0, cluster);
    }
    return summary;
}

}  // namespace riposte
