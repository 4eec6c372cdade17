// Internal: how the engine plays at each rating.
#pragma once

#include <cstdint>

namespace riposte::rated {

struct Strength {
    /// The rating that the human move model is given.
    int model_rating;
    /// The soft node limit of the search that checks the model's moves.
    std::uint64_t nodes;
    /// How strongly that search lowers the probability of a move that loses something. With 0 it is
    /// skipped.
    double search_weight;
    /// The expected points that a bid or a set-up choice may give away.
    double tolerance;

    /// The soft node limit of a duel or a set-up choice. All the outcomes of a duel share it.
    std::uint64_t choice_nodes() const {
        return static_cast<std::uint64_t>(static_cast<double>(nodes) * (1 + search_weight));
    }
};

/// Changes smoothly with the rating.
Strength strength_at(int rating);

}  // namespace riposte::rated
