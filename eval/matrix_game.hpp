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
        /// What the row player can expect, whatever the other does.
        double value = 0;
    };

    int rows = 0;
    int columns = 0;
    /// What the row player gets and the column player loses.
    std::array<std::array<double, max_size>, max_size> payoff{};

    /// An equilibrium. The game needs at least one row and one column.
    Solution solve() const;
    /// Its value alone.
    double value() const;
    /// For the row player: near to level odds, yet no reply holds it more than `allowance` below
    /// the value. That must be above 0, and the time grows with its inverse square.
    Strategy spread_strategy(double allowance) const;
    /// The same game with the players swapped.
    MatrixGame for_column_player() const;
};

}  // namespace riposte
