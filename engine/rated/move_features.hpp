// Internal: the inputs of the human move model: what a player could notice about each move.
//
// No input depends on which pieces are in play, so a model that is fitted to orthodox chess serves
// every variant. After a change to the inputs or the evaluation, run `riposte fit`.
#pragma once

#include <array>
#include <vector>

#include "engine/rated/move_scores.hpp"
#include "movegen/game/game.hpp"

namespace riposte::rated {

/// The model sees each move's score at every depth up to this.
inline constexpr int feature_depth = 3;
inline constexpr int feature_count = 155;

/// Each is between -3 and 3.
using Features = std::array<float, feature_count>;

struct DescribedMove {
    Features features;
    /// Multiplies the model's probability, for the kinds of move that orthodox chess lacks.
    double weight = 1;
};

/// Searches the candidates of `task` as the model needs them searched.
std::vector<MoveScores> shallow_scores(const Search& search, SearchTask task);

/// Describes each move of `scores`, which come from `shallow_scores`, for a player of this rating.
std::vector<DescribedMove> describe_moves(const Game& game, const NetworkChoice& networks,
                                          const std::vector<MoveScores>& scores, int rating);

}  // namespace riposte::rated
