// Internal: proves wins through sealed choices, such as the bids of a duel.
//
// A win is forced only if one choice, made blind, wins against every choice of the opponent.
#pragma once

#include <functional>

#include "eval/score.hpp"
#include "movegen/game/rules.hpp"

namespace riposte {

/// One pure strategy of a player, with a branch for each possible response.
template <class Position>
struct Plan {
    struct Branch {
        std::vector<Action> actions;
        Position position;
    };
    std::vector<Branch> branches;
};

/// The player's plans where a choice is due. Open choices, such as declining, come first. Bids
/// follow from the highest down, since a high bid is the likeliest to win.
template <DuelRules Rules>
std::vector<Plan<typename Rules::Position>> plans_for(Color player,
                                                      const typename Rules::Position& position) {
    using Plan = Plan<typename Rules::Position>;
    std::vector<Plan> open_plans;
    // Indexed by the player's own sealed choice, if there is one.
    std::vector<Plan> sealed_plans;
    const bool is_actor = position.actor() == player;
    const auto add_sealed = [&](std::size_t own, typename Plan::Branch branch) {
        sealed_plans.resize(std::max(sealed_plans.size(), own + 1));
        sealed_plans[own].branches.push_back(std::move(branch));
    };

    const std::vector<Action> actions = list_actions<Rules>(position);
    for (std::size_t i = 0; i < actions.size(); ++i) {
        if (position.answers_sealed_choice()) {
            for (const Action sealed : Rules::sealed_candidates(position)) {
                add_sealed(is_actor ? i : 0,
                           {{actions[i]}, Rules::reveal(position, sealed, actions[i])});
            }
            continue;
        }
        const auto next = Rules::after(position, actions[i]);
        if (!next.answers_sealed_choice()) {
            open_plans.push_back({{{{actions[i]}, next}}});
            continue;
        }
        const std::vector<Action> answers = list_actions<Rules>(next);
        for (std::size_t j = 0; j < answers.size(); ++j) {
            add_sealed(is_actor ? i - open_plans.size() : j,
                       {{actions[i], answers[j]}, Rules::reveal(next, actions[i], answers[j])});
        }
    }

    std::reverse(sealed_plans.begin(), sealed_plans.end());
    if (is_actor) {
        open_plans.insert(open_plans.end(), sealed_plans.begin(), sealed_plans.end());
        return open_plans;
    }
    // Every plan must also answer the opponent's open choices.
    if (sealed_plans.empty()) sealed_plans.emplace_back();
    for (Plan& plan : sealed_plans) {
        for (const Plan& open : open_plans) plan.branches.push_back(open.branches.front());
    }
    return sealed_plans;
}

struct ScoredLine {
    Score score = -infinite_score;
    std::vector<Action> actions = {};
};

/// Which winning plan to return. Inside the tree, finding the quickest would cost a search of each.
enum class PlanChoice { first, quickest };

/// Finds a plan that wins in every branch, and returns the line of the longest defence. If there is
/// none, the score is not a win. `search_board` must score a position from `winner`'s side.
template <DuelRules Rules>
[[gnu::noinline]] ScoredLine forced_win(
    Color winner, const typename Rules::Position& position,
    const std::function<ScoredLine(const typename Rules::Position&)>& search_board,
    PlanChoice choice = PlanChoice::first) {
    if (!Rules::is_pick_or_bid(position)) return search_board(position);
    ScoredLine best;
    for (const auto& plan : plans_for<Rules>(winner, position)) {
        ScoredLine worst{infinite_score};
        for (const auto& [choices, next] : plan.branches) {
            ScoredLine line = forced_win<Rules>(winner, next, search_board, choice);
            line.actions.insert(line.actions.begin(), choices.begin(), choices.end());
            if (line.score < worst.score) worst = std::move(line);
            if (!is_win(worst.score)) break;
        }
        if (worst.score > best.score) best = std::move(worst);
        if (choice == PlanChoice::first && is_win(best.score)) break;
    }
    return best;
}

}  // namespace riposte
