// Internal: means over games, with 95% confidence intervals that allow for related games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bench/support/statistics.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte {

/// Two games are related if they have either hash in common.
struct GameKeys {
    std::uint64_t opening = 0;
    std::uint64_t moves = 0;
};

struct ClusteredGame {
    /// The game's index in the input of `cluster_games`.
    std::size_t index;
    std::size_t cluster;
};

/// Puts games that are related, directly or through others, in one cluster. The result is sorted
/// by cluster.
std::vector<ClusteredGame> cluster_games(std::span<const GameKeys> games);

/// The number of games whose moves are those of an earlier game.
std::int64_t count_repeats(std::span<const GameKeys> games);

/// A mean with a cluster-robust interval: only the clusters are taken to be independent.
class Mean {
public:
    /// The values of one cluster must be added one after another.
    void add(double value, std::size_t cluster);

    std::int64_t count() const { return static_cast<std::int64_t>(count_); }
    /// The count if each cluster has one value, and the number of clusters if all have one size.
    double effective_count() const { return count_ == 0 ? 0 : count_ * count_ / sizes_squared_; }

    /// For values from 0 to 1. Needs at least one.
    Estimate share() const;
    /// For any values. The interval needs an effective count of about 10.
    Estimate estimate() const;

private:
    /// The variance of one of `effective_count()` independent values.
    double variance() const;

    double count_ = 0;
    double sum_ = 0;
    /// Sums over the clusters.
    double sizes_squared_ = 0;
    double sums_squared_ = 0;
    double sizes_by_sums_ = 0;
    /// The latest cluster.
    std::size_t cluster_ = 0;
    double cluster_size_ = 0;
    double cluster_sum_ = 0;
};

/// 1, 0.5 or 0. The game must be over.
constexpr float points_of(Result result, Color color) {
    return result == Result::draw ? 0.5F : result == win_for(color) ? 1.0F : 0.0F;
}

/// Such as "52.0% +/- 2.1%".
std::string percent_text(Estimate share, std::string_view plus_minus = "+/-");

/// White's score and the draw rate of a run.
class ColorResults {
public:
    struct Summary {
        Mean white_score;
        Mean draw_rate;
        std::int64_t repeats = 0;

        /// Two lines, or nothing if there are no games.
        std::string text() const;
    };

    void add(GameKeys keys, Result result);
    Summary summary() const;

private:
    std::vector<GameKeys> keys_;
    std::vector<Result> results_;
};

}  // namespace riposte
