#include "engine/setup_strategy.hpp"

#include <algorithm>
#include <utility>

#include "eval/setup_results.hpp"
#include "movegen/support/text.hpp"
#include "search/duel/mixed_strategy.hpp"

namespace riposte {
namespace {

/// A choice that scores this many percent less than the best is made a quarter as often.
constexpr double musketeer_tolerance = 3;
/// The percentage points that an opponent may gain by knowing our strategy for the armies. It is
/// about the standard error of the measured results.
constexpr double army_exploitability = 1.5;

template <class Function>
MixedStrategy weighted_by_score(const std::vector<Action>& actions, double extra_percent,
                                Function percent_of) {
    double best = 0;
    for (const Action action : actions) best = std::max(best, percent_of(action));
    MixedStrategy strategy;
    for (const Action action : actions) {
        const double loss = (best - percent_of(action)) / (musketeer_tolerance + extra_percent);
        strategy.push_back({action, 1 / ((1 + loss * loss) * (1 + loss * loss))});
    }
    normalise(strategy);
    return strategy;
}

MixedStrategy evenly(const std::vector<Action>& actions) {
    return weighted_by_score(actions, 0, [](Action) { return 50.0; });
}

/// White's score in percent after both picks, if Black picks best.
double percent_after_pick(Game game, Action pick) {
    game.play(pick);
    if (game.phase() != Phase::pick) {
        const std::vector<Kind> pair = game.view().reserves;
        return pair_percent(game.variant().pieces[pair[0]].letter,
                            game.variant().pieces[pair[1]].letter);
    }
    double worst = 100;
    for (const Action reply : game.legal_actions()) {
        worst = std::min(worst, percent_after_pick(game, reply));
    }
    return worst;
}

MixedStrategy pick_strategy(const Game& game, const std::vector<Action>& picks,
                            double extra_percent) {
    return weighted_by_score(picks, extra_percent, [&](Action pick) {
        const double percent = percent_after_pick(game, pick);
        return game.actor() == white ? percent : 100 - percent;
    });
}

MixedStrategy placement_strategy(const Game& game, const std::vector<Action>& placements,
                                 double extra_percent) {
    const Variant& variant = game.variant();
    return weighted_by_score(placements, extra_percent, [&](Action placement) {
        return placement_percent(variant.pieces[placement.kind()].letter, file_of(placement.to()));
    });
}

/// Both sides pick in secret, so this is a matrix game. Its exact equilibrium would always pick the
/// same army, so the strategy is spread out.
MixedStrategy army_strategy(const Game& game, const std::vector<Action>& armies,
                            double extra_percent) {
    const std::vector<Army> replies = armies_in(game.variant().armies);
    MatrixGame matrix{static_cast<int>(armies.size()), static_cast<int>(replies.size())};
    for (int row = 0; row < matrix.rows; ++row) {
        const Army ours = all_armies[armies[row].value()];
        for (int column = 0; column < matrix.columns; ++column) {
            const Army theirs = replies[column];
            matrix.payoff[row][column] = game.actor() == white
                                             ? match_up_percent(ours, theirs) - 50
                                             : 50 - match_up_percent(theirs, ours);
        }
    }
    return to_mixed_strategy(armies,
                             matrix.near_uniform_strategy(army_exploitability + extra_percent));
}

}  // namespace

bool has_measured_setups(const Game& game) {
    const Variant& variant = game.variant();
    const VariantTraits traits = variant.traits();
    if (!traits.has_armies()) return variant.name == "musketeer";
    std::string fen = game.start_fen();
    replace_all(fen, " -- ", " cc ");
    return traits.has_duels && fen == builtin_variant("chess2")->start_fen;
}

Action preferred_army(const Game& game, std::optional<Army> preferred) {
    const bool is_on_offer = preferred && game.phase() == Phase::army &&
                             (game.variant().armies & army_bit(*preferred)) != 0;
    return is_on_offer ? game.parse(army_token(*preferred)) : Action{};
}

MixedStrategy setup_strategy(const Game& game, const std::vector<Action>& candidates,
                             double tolerance) {
    if (is_setup(game.phase()) && !has_measured_setups(game)) {
        const bool is_left_to_search = game.phase() == Phase::place && tolerance == 0;
        return is_left_to_search ? MixedStrategy{} : evenly(candidates);
    }
    // A set-up choice lasts the whole game, so it may give away three times as much as a bid.
    const double extra_percent = 3 * 100 * tolerance;
    switch (game.phase()) {
        case Phase::pick: return pick_strategy(game, candidates, extra_percent);
        case Phase::place: return placement_strategy(game, candidates, extra_percent);
        case Phase::army: return army_strategy(game, candidates, extra_percent);
        default: return {};
    }
}

void sample_setup_action(const Game& game, SearchTask& task, Random& random) {
    const MixedStrategy strategy = setup_strategy(game, task.limits.candidates, task.tolerance);
    if (strategy.empty()) return;
    if (task.on_strategy) std::exchange(task.on_strategy, nullptr)(strategy);
    task.limits.candidates = {sample_action(strategy, random)};
}

}  // namespace riposte
