// Internal: regressions of results on material and on the search score.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/design/survey/table.hpp"
#include "bench/support/statistics.hpp"
#include "eval/score.hpp"
#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::survey {

/// A regression's results, and how many games it needs if all or part of it is left out.
struct ModelReport {
    Table table = {};
    std::optional<double> games_needed = std::nullopt;
};

class ScoreModels {
public:
    /// `seed` decides which of the game's positions are used.
    void begin_game(const Variant& variant, Result result, std::uint64_t seed);
    /// Call before each action, with the search score for its actor.
    void add_position(const Game& game, Score score);
    void end_game();

    ModelReport piece_values(const Variant& variant) const;
    ModelReport win_rate() const;

private:
    bool has_piece_table_ = false;
    double games_ = 0;
    /// One position from each game, because the positions of a game are not independent.
    std::vector<Observation> material_;
    /// Whether a side won, given its score in pawns and the number of pieces.
    std::vector<Observation> scores_;

    // The current game.
    Result result_ = Result::open;
    Random random_{0};
    std::vector<Observation> positions_;
};

}  // namespace riposte::survey
