#include "eval/matrix_game.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte {
namespace {

/// The most that either player could gain over the value by a best reply.
double exploitability(const MatrixGame& game, const MatrixGame::Solution& solution) {
    MatrixGame::Strategy by_row{};
    MatrixGame::Strategy by_column{};
    for (int row = 0; row < game.rows; ++row) {
        for (int column = 0; column < game.columns; ++column) {
            by_row[row] += game.payoff[row][column] * solution.column_strategy[column];
            by_column[column] += game.payoff[row][column] * solution.row_strategy[row];
        }
    }
    return std::max(
        *std::max_element(by_row.begin(), by_row.begin() + game.rows) - solution.value,
        solution.value - *std::min_element(by_column.begin(), by_column.begin() + game.columns));
}

bool is_distribution(const MatrixGame::Strategy& strategy, int size) {
    const double total = std::accumulate(strategy.begin(), strategy.begin() + size, 0.0);
    return std::abs(total - 1) < 1e-12 && *std::min_element(strategy.begin(), strategy.end()) >= 0;
}

template <class Payoff>
double worst_exploitability(Random& random, Payoff draw_payoff) {
    double worst = 0;
    for (int trial = 0; trial < 1080; ++trial) {
        MatrixGame game{1 + trial % 6, 1 + trial / 6 % 6};
        for (auto& row : game.payoff) {
            for (double& cell : row) cell = draw_payoff(random);
        }
        const MatrixGame::Solution solution = game.solve();
        const bool is_sound = is_distribution(solution.row_strategy, game.rows) &&
                              is_distribution(solution.column_strategy, game.columns);
        worst = std::max(worst, is_sound ? exploitability(game, solution) : 1);
    }
    return worst;
}

TEST_CASE("The solver finds the known equilibrium of a matrix game") {
    // Rock, paper, scissors, where a win with rock pays double.
    const MatrixGame game{3, 3, {{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}}}};
    const MatrixGame::Solution solution = game.solve();
    CHECK(std::abs(solution.value) < 1e-12);
    CHECK(std::abs(solution.row_strategy[0] - 0.25) < 1e-12);
    CHECK(std::abs(solution.row_strategy[1] - 0.5) < 1e-12);
    CHECK(std::abs(solution.column_strategy[2] - 0.25) < 1e-12);
}

TEST_CASE("The strategies of random matrix games cannot be exploited") {
    Random random(1);
    CHECK(worst_exploitability(random, [](Random& r) { return r.unit(); }) < 1e-6);
    CHECK(worst_exploitability(random, [](Random& r) { return 200 * r.unit() - 100; }) < 1e-6);
}

TEST_CASE("The strategies of matrix games with ties and near ties cannot be exploited") {
    Random random(2);
    for (const double noise : {0.0, 1e-15, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-5}) {
        CAPTURE(noise);
        CHECK(worst_exploitability(random, [noise](Random& r) {
                  const double coarse = static_cast<double>(r.below(3)) / 2;
                  return coarse + noise * r.unit();
              }) < 1e-6);
    }
}

TEST_CASE("A near-uniform strategy uses every row, and gives up no more than its allowance") {
    Random random(3);
    for (int trial = 0; trial < 30; ++trial) {
        MatrixGame game{1 + trial % 6, 1 + trial / 5};
        for (auto& row : game.payoff) {
            for (double& amount : row) amount = 2 * random.unit() - 1;
        }
        const MatrixGame::Strategy mix = game.near_uniform_strategy(0.1);
        CHECK(*std::min_element(mix.begin(), mix.begin() + game.rows) > 0);
        CHECK(std::accumulate(mix.begin(), mix.end(), 0.0) == test::Approx(1));
        const MatrixGame turned = game.for_column_player();
        for (const auto& column : std::span(turned.payoff).first(turned.rows)) {
            const double cost = std::inner_product(mix.begin(), mix.end(), column.begin(), 0.0);
            CHECK(-cost >= game.solve().value - 0.1);
        }
    }
}

TEST_CASE("A near-uniform strategy adds up to 1 in a lost game, even with a tiny allowance") {
    const MatrixGame game{2, 2, {{{-0.5, -0.4}, {-0.3, -0.5}}}};
    const MatrixGame::Strategy mix = game.near_uniform_strategy(0.0002);
    CHECK(mix[0] + mix[1] == test::Approx(1));
    CHECK(mix[0] == test::Approx(2.0 / 3).margin(0.01));
}

}  // namespace
}  // namespace riposte
