// Internal: a decision that both players make unseen, such as a bid. It searches every outcome,
// solves the matrix game of their chances, and draws from the equilibrium.
#pragma once

#include <map>

#include "eval/matrix_game.hpp"
#include "search/duel/forced_win.hpp"
#include "search/duel/mixed_strategy.hpp"
#include "search/iterative_deepening.hpp"

namespace riposte {

template <DuelEvaluator Evaluator>
class SealedChoiceSearch {
public:
    using Rules = typename Evaluator::Rules;
    using Position = typename Rules::Position;

    /// `task.limits.candidates` must list the actions to choose from: at least one.
    SealedChoiceSearch(const Evaluator& evaluator, const Root<Position>& root, const Task& task,
                       Workspace& workspace, Control& control)
        : evaluator_(evaluator),
          root_(root),
          task_(task),
          workspace_(workspace),
          control_(control) {}

    Decision decide() {
        // Solving with no scores yet finds the outcomes.
        Verdict verdict = solve(root_.position, task_.limits.candidates);
        const Confidence confidence{.stable_iterations = 8,
                                    .best_effort = 100,
                                    .is_only_action = task_.limits.candidates.size() == 1};
        for (int depth = 1; depth <= last_depth_for(task_.limits); ++depth) {
            // Scores of different depths do not compare, so an unfinished round is dropped.
            const bool is_finished = deepen_outcomes(depth);
            if (is_finished || depth == 1) {
                verdict = judge();
                report(verdict, depth);
            }
            if (!is_finished || !control_.allows_next_iteration(confidence)) break;
        }
        if (task_.on_odds) task_.on_odds(verdict.odds);
        return {.action = draw_from(verdict.odds, workspace_.random),
                .assessment = root_.assessor.assess(verdict.line.score),
                .nodes = control_.nodes()};
    }

private:
    /// A position where play is back on the board.
    struct Outcome {
        /// None if the game is over there.
        std::unique_ptr<Deepening<Evaluator>> search;
        /// For the player to act there.
        ScoredLine line = {draw_score};
    };

    struct Verdict {
        /// For the player to act.
        double worth;
        Odds odds;
        ScoredLine line = {};
    };

    Verdict judge() {
        const std::vector<Action>& candidates = task_.limits.candidates;
        for (const Color winner : colors) {
            ScoredLine line = forced_line(winner);
            if (!is_decisive(line.score) ||
                std::count(candidates.begin(), candidates.end(), line.actions.front()) == 0) {
                continue;
            }
            return {0, over_all(candidates, {{line.actions.front(), 1}}), std::move(line)};
        }
        // A mate in some of the outcomes is a good chance and no more.
        Verdict verdict = solve(root_.position, candidates);
        verdict.line = {score_worth(verdict.worth, root_.assessor.win_rate),
                        {likeliest(verdict.odds)}};
        return verdict;
    }

    /// For the actor. Its score is decisive only if `winner` wins whatever is sealed.
    ScoredLine forced_line(Color winner) {
        const auto on_the_board = [&](const Position& position) {
            const ScoredLine& found = outcome_at(position).line;
            return ScoredLine{position.actor() == winner ? found.score : -found.score,
                              found.actions};
        };
        ScoredLine line = forced_win<Rules>(winner, root_.position, on_the_board, Pick::quickest);
        if (!is_win(line.score)) return {draw_score};
        // The choice itself is one more ply on the way.
        const int plies = plies_to_end(line.score) + 1;
        line.score = winner == root_.position.actor() ? win_in(plies) : loss_in(plies);
        return line;
    }

    const Outcome& outcome_at(const Position& position) {
        const auto [entry, is_new] = indices_.try_emplace(position.key(), outcomes_.size());
        if (!is_new) return outcomes_[entry->second];
        Outcome& outcome = outcomes_.emplace_back();
        if (const std::vector<Action> actions = list_actions<Rules>(position); !actions.empty()) {
            outcome.search = std::make_unique<Deepening<Evaluator>>(
                evaluator_, Root<Position>{position, root_.assessor}, actions, workspace_,
                entry->second % workspace_.threads.size(), control_);
        } else {
            const Result result = typename Rules::Turn(position).result_if_stuck();
            outcome.line.score = score_of(result, position.actor(), 0);
        }
        return outcome;
    }

    /// One choice may lead to another, so this recurs until it reaches the board.
    double worth_for(Color player, const Position& position) {
        const double worth =
            Rules::is_choice(position)
                ? solve(position, list_actions<Rules>(position)).worth
                : worth_of(outcome_at(position).line.score, root_.assessor.win_rate);
        return position.actor() == player ? worth : -worth;
    }

    /// The actor picks a row of `own`, and the opponent a column of `others`.
    template <class Reveal>
    Verdict solve_matrix(Color actor, const std::vector<Action>& own,
                         const std::vector<Action>& others, Reveal reveal) {
        MatrixGame game{static_cast<int>(own.size()), static_cast<int>(others.size())};
        for (int row = 0; row < game.rows; ++row) {
            for (int column = 0; column < game.columns; ++column) {
                game.payoff[row][column] = worth_for(actor, reveal(own[row], others[column]));
            }
        }
        const MatrixGame::Solution solution = game.solve();
        return {solution.value, odds_of(own, solution.row_strategy)};
    }

    /// An open choice, such as declining, is no row: it is weighed against the sealed ones as a
    /// whole.
    Verdict solve(const Position& position, const std::vector<Action>& actions) {
        const Color actor = position.actor();
        if (position.answers_sealed_choice()) {
            return solve_matrix(
                actor, actions, Rules::sealed_candidates(position),
                [&](Action own, Action sealed) { return Rules::reveal(position, sealed, own); });
        }
        Verdict best{-std::numeric_limits<double>::infinity(), {}};
        std::vector<Action> sealed;
        for (const Action action : actions) {
            const Position next = Rules::after(position, action);
            if (next.answers_sealed_choice()) {
                sealed.push_back(action);
            } else if (const double worth = worth_for(actor, next); worth > best.worth) {
                best = {worth, {{action, 1}}};
            }
        }
        if (!sealed.empty()) {
            const Position next = Rules::after(position, sealed.front());
            Verdict mixed = solve_matrix(
                actor, sealed, list_actions<Rules>(next),
                [&](Action own, Action answer) { return Rules::reveal(next, own, answer); });
            if (mixed.worth > best.worth) best = std::move(mixed);
        }
        return {best.worth, over_all(actions, best.odds)};
    }

    /// Each thread has its own share of the outcomes. Says whether all reached the depth.
    bool deepen_outcomes(int depth) {
        const std::size_t threads = workspace_.threads.size();
        std::atomic<bool> is_finished = true;
        const auto deepen_share = [&](std::size_t thread) {
            for (std::size_t i = thread; i < outcomes_.size(); i += threads) {
                Outcome& outcome = outcomes_[i];
                if (!outcome.search || (!is_finished && depth > 1)) continue;
                const RootAction& best = outcome.search->best_at(depth);
                outcome.line = {best.score, best.line};
                if (outcome.search->is_stopped()) is_finished = false;
            }
        };
        workspace_.on_each_thread(deepen_share, outcomes_.size());
        return is_finished;
    }

    void report(const Verdict& verdict, int depth) const {
        if (!task_.on_line) return;
        task_.on_line({1, depth, depth, root_.assessor.assess(verdict.line.score), Bound::exact,
                       verdict.line.actions, control_.nodes(), control_.elapsed(),
                       workspace_.table.fullness()});
    }

    const Evaluator& evaluator_;
    const Root<Position>& root_;
    const Task& task_;
    Workspace& workspace_;
    Control& control_;
    std::vector<Outcome> outcomes_;
    std::map<Key, std::size_t> indices_;
};

}  // namespace riposte
