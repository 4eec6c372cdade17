// Every matrix game has an optimal strategy that makes the opponent indifferent on some square
// submatrix (Shapley and Snow, 1950). There are at most 923 of those, so we try each and keep the
// best. Unlike the simplex method, that stays accurate when payoffs nearly tie, as they often do.
#include "eval/matrix_game.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "movegen/board/bitboard.hpp"

namespace riposte {
namespace {

using Strategy = MatrixGame::Strategy;

/// Coefficients, then the right-hand side.
using Equation = std::array<double, MatrixGame::max_size + 1>;
using Equations = std::array<Equation, MatrixGame::max_size>;

/// Gaussian elimination with partial pivoting. It is not Eigen's, whose vectorised sums round
/// differently on each platform: the search must give the same result on all.
std::optional<Strategy> solve_linear(Equations equations, int size) {
    for (int i = 0; i < size; ++i) {
        const auto is_smaller = [i](const Equation& a, const Equation& b) {
            return std::abs(a[i]) < std::abs(b[i]);
        };
        std::swap(equations[i],
                  *std::max_element(equations.begin() + i, equations.begin() + size, is_smaller));
        if (equations[i][i] == 0) return std::nullopt;
        for (int below = i + 1; below < size; ++below) {
            const double factor = equations[below][i] / equations[i][i];
            for (int j = i; j <= size; ++j) equations[below][j] -= factor * equations[i][j];
        }
    }
    Strategy unknowns{};
    for (int i = size - 1; i >= 0; --i) {
        double rest = equations[i][size];
        for (int j = i + 1; j < size; ++j) rest -= equations[i][j] * unknowns[j];
        unknowns[i] = rest / equations[i][i];
    }
    return unknowns;
}

/// The strategy over `rows` that gives the same payoff in all of `columns`. Negative weights are
/// set to 0.
std::optional<Strategy> equalising_strategy(const MatrixGame& game, unsigned rows,
                                            unsigned columns) {
    const int size = count(rows);
    const int first = lowest(columns);
    Equations equations{};
    equations[0].fill(1);
    int equation = 1;
    for (const int column : Members<int>(columns & (columns - 1))) {
        int unknown = 0;
        for (const int row : Members<int>(rows)) {
            equations[equation][unknown++] = game.payoff[row][column] - game.payoff[row][first];
        }
        ++equation;
    }
    const std::optional<Strategy> weights = solve_linear(equations, size);
    if (!weights) return std::nullopt;

    Strategy mix{};
    int unknown = 0;
    for (const int row : Members<int>(rows)) mix[row] = std::max(0.0, (*weights)[unknown++]);
    const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
    if (!std::isnormal(total)) return std::nullopt;
    for (double& weight : mix) weight /= total;
    return mix;
}

double payoff_against(const MatrixGame& game, const Strategy& mix, int column) {
    double expected = 0;
    for (int row = 0; row < game.rows; ++row) expected += mix[row] * game.payoff[row][column];
    return expected;
}

int best_response(const MatrixGame& game, const Strategy& mix) {
    int best = 0;
    for (int column = 1; column < game.columns; ++column) {
        if (payoff_against(game, mix, column) < payoff_against(game, mix, best)) best = column;
    }
    return best;
}

double worst_case_payoff(const MatrixGame& game, const Strategy& mix) {
    return payoff_against(game, mix, best_response(game, mix));
}

/// Of equally good strategies, returns the one that uses the earliest rows.
Strategy maximin_strategy(const MatrixGame& game) {
    constexpr double epsilon = 1e-12;
    Strategy best{1};
    double best_worst_case = worst_case_payoff(game, best);
    for (unsigned rows = 1; rows < 1U << game.rows; ++rows) {
        for (unsigned columns = 1; columns < 1U << game.columns; ++columns) {
            if (count(rows) != count(columns)) continue;
            const std::optional<Strategy> mix = equalising_strategy(game, rows, columns);
            if (mix && worst_case_payoff(game, *mix) > best_worst_case + epsilon) {
                best = *mix;
                best_worst_case = worst_case_payoff(game, best);
            }
        }
    }
    return best;
}

}  // namespace

MatrixGame MatrixGame::for_column_player() const {
    MatrixGame transposed{columns, rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            transposed.payoff[column][row] = -payoff[row][column];
        }
    }
    return transposed;
}

MatrixGame::Solution MatrixGame::solve() const {
    const Strategy row_strategy = maximin_strategy(*this);
    return {row_strategy, maximin_strategy(for_column_player()),
            worst_case_payoff(*this, row_strategy)};
}

double MatrixGame::value() const { return worst_case_payoff(*this, maximin_strategy(*this)); }

// Multiplicative weights: start from uniform, and shift towards the rows that do well against the
// best response.
MatrixGame::Strategy MatrixGame::near_uniform_strategy(double max_exploitability) const {
    const double game_value = value();
    double largest = max_exploitability;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            largest = std::max(largest, std::abs(payoff[row][column] - game_value));
        }
    }
    // With steps this small, the method's regret falls below that limit, so the loop ends.
    const double step = max_exploitability / (2 * largest * largest);
    Strategy mix{};
    std::fill_n(mix.begin(), rows, 1.0 / rows);
    while (worst_case_payoff(*this, mix) < game_value - max_exploitability) {
        const int reply = best_response(*this, mix);
        for (int row = 0; row < rows; ++row)
            mix[row] *= 1 + step * (payoff[row][reply] - game_value);
        const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
        for (double& weight : mix) weight /= total;
    }
    return mix;
}

}  // namespace riposte
