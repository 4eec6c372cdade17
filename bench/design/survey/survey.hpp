// Internal: statistics of many games: piece values, results by set-up, and win rate by score.
#pragma once

#include <map>

#include "bench/selfplay/stored_games.hpp"
#include "bench/support/statistics.hpp"
#include "movegen/support/random.hpp"

namespace riposte::survey {

/// The mean points per game, with its confidence interval.
class Mean {
public:
    void add(double points);
    /// In percent, such as "52.1 ± 0.8".
    std::string text() const;

private:
    double games_ = 0;
    double sum_ = 0;
    double sum_of_squares_ = 0;
};

/// Indexed by the row's name, then the column's.
using Table = std::map<std::string, std::map<std::string, Mean>>;

class Survey {
public:
    /// Skips a game that was added before. Throws an InputError if the game has other rules than
    /// the earlier ones.
    void add(const VariantPtr& variant, const selfplay::GameRecord& record);
    /// Markdown. Throws an InputError if there were no games.
    std::string report() const;
    std::size_t duplicates() const { return filter_.duplicates(); }

private:
    void add_setup(const BoardView& start, Result result);
    std::string piece_values() const;
    std::string win_rate() const;

    VariantPtr variant_;
    selfplay::DuplicateFilter filter_;
    std::size_t games_ = 0;
    Random random_{1};
    Table matchups_;
    Table pairs_;
    Table placements_;
    /// One position from each game, because the positions of a game are not independent.
    std::vector<Observation> material_;
    /// Whether a side won, given its score in pawns and the number of pieces.
    std::vector<Observation> scores_;
};

}  // namespace riposte::survey
