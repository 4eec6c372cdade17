#include "engine/setup_odds.hpp"

#include <algorithm>

#include "eval/setup_results.hpp"
#include "search/odds.hpp"

namespace riposte {
namespace {

/// A choice that scores this many percent less than the best is made a quarter as often.
constexpr double musketeer_tolerance = 3;
constexpr double army_tolerance = 20;

template <class Function>
Odds favouring_the_best(const std::vector<Action>& actions, double tolerance, Function percent_of) {
    double best = 0;
    for (const Action action : actions) best = std::max(best, percent_of(action));
    Odds odds;
    double total = 0;
    for (const Action action : actions) {
        const double loss = (best - percent_of(action)) / tolerance;
        odds.push_back({action, 1 / ((1 + loss * loss) * (1 + loss * loss))});
        total += odds.back().probability;
    }
    for (Chance& chance : odds) chance.probability /= total;
    return odds;
}

bool has_results(const Variant& variant) { return variant.name == "musketeer"; }

/// White's score once both have picked, if Black picks as well as can be.
double percent_after_pick(Game game, Action pick) {
    game.play(pick);
    if (game.phase() != Phase::pick) {
        const std::vector<Kind> pair = game.view().reserves;
        return pair_percent(game.variant().pieces[pair[0]].letter,
                            game.variant().pieces[pair[1]].letter);
    }
    double least = 100;
    for (const Action reply : game.legal_actions()) {
        least = std::min(least, percent_after_pick(game, reply));
    }
    return least;
}

Odds pick_odds(const Game& game, const std::vector<Action>& picks) {
    return favouring_the_best(picks, musketeer_tolerance, [&](Action pick) {
        const double percent = has_results(game.variant()) ? percent_after_pick(game, pick) : 50;
        return game.actor() == white ? percent : 100 - percent;
    });
}

Odds placement_odds(const Variant& variant, const std::vector<Action>& placements) {
    if (!has_results(variant)) return {};
    return favouring_the_best(placements, musketeer_tolerance, [&](Action placement) {
        return placement_percent(variant.pieces[placement.kind()].letter, file_of(placement.to()));
    });
}

/// Both pick unseen, so this is a matrix game. Its equilibrium alone would field the same one or
/// two armies in every game, so half of the picks are spread by what each army scores against it.
Odds army_odds(Color actor, const std::vector<Action>& armies) {
    const auto percent = [actor](Action own, int column) {
        const Army ours = all_armies[own.value()];
        const Army theirs = all_armies[column];
        return actor == white ? match_up_percent(ours, theirs)
                              : 100 - match_up_percent(theirs, ours);
    };
    MatrixGame game{static_cast<int>(armies.size()), all_armies.size()};
    for (int row = 0; row < game.rows; ++row) {
        for (int column = 0; column < game.columns; ++column) {
            game.payoff[row][column] = percent(armies[row], column);
        }
    }
    const MatrixGame::Solution solution = game.solve();
    Odds odds = favouring_the_best(armies, army_tolerance, [&](Action own) {
        double expected = 0;
        for (int column = 0; column < game.columns; ++column) {
            expected += solution.column_strategy[column] * percent(own, column);
        }
        return expected;
    });
    for (int row = 0; row < game.rows; ++row) {
        odds[row].probability = (odds[row].probability + solution.row_strategy[row]) / 2;
    }
    return odds;
}

}  // namespace

Odds setup_odds(const Game& game, const std::vector<Action>& candidates) {
    switch (game.phase()) {
        case Phase::pick: return pick_odds(game, candidates);
        case Phase::place: return placement_odds(game.variant(), candidates);
        case Phase::army: return army_odds(game.actor(), candidates);
        default: return {};
    }
}

}  // namespace riposte
