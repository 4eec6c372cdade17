#include "engine/setup_strategy.hpp"

#include <algorithm>

#include "eval/setup_results.hpp"
#include "search/duel/mixed_strategy.hpp"

namespace riposte {
namespace {

/// A choice that scores this many percent less than the best is made a quarter as often.
constexpr double musketeer_tolerance = 3;
/// The percent that an opponent may gain by knowing our odds for the armies. It is about the
/// standard error of their results.
constexpr double army_allowance = 1.5;

template <class Function>
Odds favouring_the_best(const std::vector<Action>& actions, Function percent_of) {
    double best = 0;
    for (const Action action : actions) best = std::max(best, percent_of(action));
    Odds odds;
    double total = 0;
    for (const Action action : actions) {
        const double loss = (best - percent_of(action)) / musketeer_tolerance;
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
    return favouring_the_best(picks, [&](Action pick) {
        const double percent = has_results(game.variant()) ? percent_after_pick(game, pick) : 50;
        return game.actor() == white ? percent : 100 - percent;
    });
}

Odds placement_odds(const Variant& variant, const std::vector<Action>& placements) {
    if (!has_results(variant)) return {};
    return favouring_the_best(placements, [&](Action placement) {
        return placement_percent(variant.pieces[placement.kind()].letter, file_of(placement.to()));
    });
}

/// Both pick unseen, so this is a matrix game. Its equilibrium would field one army in every game.
Odds army_odds(Color actor, const std::vector<Action>& armies) {
    MatrixGame game{static_cast<int>(armies.size()), all_armies.size()};
    for (int row = 0; row < game.rows; ++row) {
        const Army ours = all_armies[armies[row].value()];
        for (int column = 0; column < game.columns; ++column) {
            const Army theirs = all_armies[column];
            game.payoff[row][column] = actor == white ? match_up_percent(ours, theirs) - 50
                                                      : 50 - match_up_percent(theirs, ours);
        }
    }
    return odds_of(armies, game.spread_strategy(army_allowance));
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
