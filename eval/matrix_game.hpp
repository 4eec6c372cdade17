// Internal: solves a small zero-sum game in which both players choose at once.
#pragma once

#include <array>

namespace riposte {

struct MatrixGame {
    static constexpr int max_size = 6;
    /// A probability for each choice.
    using Strategy = std::array<double, max_size>;

    struct Solution {
        Strategy row_strategy{};
        Strategy column_strategy{};
        /// The expected payoff that the row player can guarantee.
        double value = 0;
    };

    int rows = 0;
    int columns = 0;
    /// What the row player gets and the column player loses.
    std::array<std::array<double, max_size>, max_size> payoff{};

    /// Finds a Nash equilibrium. The game needs at least one row and one column.
    Solution solve() const;
    /// The value of the game, in half the time of `solve`.
    double value() const;
    /// A row strategy that is close to uniform, but loses at most `max_exploitability` against a
    /// best response. `max_exploitability` must be positive. The time grows with its inverse
    /// square.
    Strategy near_uniform_strategy(double max_exploitability) const;
    /// The same game with the players swapped.
    MatrixGame for_column_player() const;
};

}  // namespace riposte
