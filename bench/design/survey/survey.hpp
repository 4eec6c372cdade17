// Internal: what many games say of piece values, of set-ups, and of what a score promises.
#pragma once

#include <map>

#include "bench/selfplay/stored_games.hpp"
#include "bench/support/statistics.hpp"
#include "movegen/support/random.hpp"

namespace riposte::survey {

/// Points a game, in percent.
class Mean {
public:
    void add(double points);
    /// Such as "52.1 ± 0.8".
    std::string text() const;

private:
    double games_ = 0;
    double sum_ = 0;
    double sum_of_squares_ = 0;
};

/// By the names of the row and the column.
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
    /// One position of each game, since those of one game are not independent.
    std::vector<Observation> material_;
    /// Whether a side won, by its score in pawns and by how full the board is.
    std::vector<Observation> scores_;
};

}  // namespace riposte::survey
