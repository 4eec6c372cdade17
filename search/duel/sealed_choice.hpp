// Internal: the search at a root where both players choose in secret, as with bids.
//
// It searches the position after every pair of choices, solves the matrix game of their payoffs,
// and samples an action from the Nash equilibrium.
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

    /// `task.limits.candidates` must list the root actions, and must not be empty.
    SealedChoiceSearch(const Evaluator& evaluator, const Root<Position>& root,
                       const SearchTask& task, Workspace& workspace, SearchControl& control)
        : evaluator_(evaluator),
          root_(root),
          task_(task),
          workspace_(workspace),
          control_(control) {}

    Decision decide() {
        // The first call has no scores yet. It only creates the leaves.
        matrix_game_at(root_.position, task_.limits.candidates);
        Solution solution;
        const Stability stability{.stable_iterations = 8,
                                  .best_move_node_percent = 100,
                                  .is_only_move = task_.limits.candidates.size() == 1};
        for (int depth = 1; depth <= last_depth_for(task_.limits); ++depth) {
            // Scores of different depths are not comparable, so an unfinished iteration is dropped.
            const bool is_finished = deepen_leaves(depth);
            if (is_finished || depth == 1) {
                solution = solve_root();
                report(solution, depth);
            }
            if (!is_finished || !control_.allows_next_iteration(stability)) break;
        }
        if (task_.on_strategy) task_.on_strategy(solution.strategy);
        return {.action = sample_action(solution.strategy, workspace_.random),
                .assessment = root_.score_converter.convert(solution.line.score),
                .nodes = control_.nodes()};
    }

private:
    /// A position after the choices, where play is back on the board.
    struct Leaf {
        /// Null if the game is over there.
        std::unique_ptr<IterativeDeepening<Evaluator>> search;
        /// From the side to move there.
        ScoredLine line = {draw_score};
    };

    struct Solution {
        MixedStrategy strategy;
        ScoredLine line = {};
    };

    Solution solve_root() {
        const std::vector<Action>& candidates = task_.limits.candidates;
        for (const Color winner : colors) {
            ScoredLine line = forced_line(winner);
            if (!is_decisive(line.score) ||
                std::count(candidates.begin(), candidates.end(), line.actions.front()) == 0) {
                continue;
            }
            return {with_all_actions(candidates, {{line.actions.front(), 1}}), std::move(line)};
        }
        // No win is forced. A mate in only some of the leaves is just a high payoff.
        const MatrixGame game = matrix_game_at(root_.position, candidates);
        const MatrixGame::Solution equilibrium = game.solve();
        const MixedStrategy strategy = to_mixed_strategy(
            candidates, task_.tolerance > 0 ? game.near_uniform_strategy(task_.tolerance)
                                            : equilibrium.row_strategy);
        return {strategy,
                {score_for_payoff(equilibrium.value, root_.score_converter.win_rate),
                 {most_likely(strategy)}}};
    }

    /// The score is for the side to move, and is a mate score only if `winner` wins against every
    /// sealed choice.
    ScoredLine forced_line(Color winner) {
        const auto search_board = [&](const Position& position) {
            const ScoredLine& found = leaf_at(position).line;
            return ScoredLine{position.actor() == winner ? found.score : -found.score,
                              found.actions};
        };
        ScoredLine line =
            forced_win<Rules>(winner, root_.position, search_board, PlanChoice::quickest);
        if (!is_win(line.score)) return {draw_score};
        // The choice itself is one more ply.
        const int plies = plies_to_end(line.score) + 1;
        line.score = winner == root_.position.actor() ? win_in(plies) : loss_in(plies);
        return line;
    }

    const Leaf& leaf_at(const Position& position) {
        const auto [entry, is_new] = indices_.try_emplace(position.key(), leaves_.size());
        if (!is_new) return leaves_[entry->second];
        Leaf& leaf = leaves_.emplace_back();
        if (const std::vector<Action> actions = list_actions<Rules>(position); !actions.empty()) {
            leaf.search = std::make_unique<IterativeDeepening<Evaluator>>(
                evaluator_, Root<Position>{position, root_.score_converter},
                std::vector<RootMove>(actions.begin(), actions.end()), workspace_,
                entry->second % workspace_.threads.size(), control_);
        } else {
            const Result result = typename Rules::MoveGenerator(position).result_without_moves();
            leaf.line.score = score_of(result, position.actor(), 0);
        }
        return leaf;
    }

    /// One choice may lead to another, so this recurses until it reaches a leaf.
    double payoff_for(Color player, const Position& position) {
        const double payoff =
            Rules::is_pick_or_bid(position)
                ? matrix_game_at(position, list_actions<Rules>(position)).value()
                : payoff_for_score(leaf_at(position).line.score, root_.score_converter.win_rate);
        return position.actor() == player ? payoff : -payoff;
    }

    /// The rows are `actions`, and the columns are the opponent's sealed choices or answers. An
    /// open choice, such as declining, has the same payoff in every column.
    MatrixGame matrix_game_at(const Position& position, const std::vector<Action>& actions) {
        const bool is_answer = position.answers_sealed_choice();
        const auto is_sealed = [&](Action action) {
            return !is_answer && Rules::after(position, action).answers_sealed_choice();
        };
        std::vector<Action> others = {Action{}};
        if (is_answer) others = Rules::sealed_candidates(position);
        if (const auto sealed = std::ranges::find_if(actions, is_sealed); sealed != actions.end()) {
            others = list_actions<Rules>(Rules::after(position, *sealed));
        }
        const auto outcome = [&](Action own, Action other) {
            if (is_answer) return Rules::reveal(position, other, own);
            const Position next = Rules::after(position, own);
            return next.answers_sealed_choice() ? Rules::reveal(next, own, other) : next;
        };
        MatrixGame game{static_cast<int>(actions.size()), static_cast<int>(others.size())};
        for (int row = 0; row < game.rows; ++row) {
            for (int column = 0; column < game.columns; ++column) {
                game.payoff[row][column] =
                    payoff_for(position.actor(), outcome(actions[row], others[column]));
            }
        }
        return game;
    }

    /// The leaves are divided among the threads. Returns whether all reached the depth.
    bool deepen_leaves(int depth) {
        const std::size_t threads = workspace_.threads.size();
        std::atomic<bool> is_finished = true;
        const auto deepen_own_leaves = [&](std::size_t thread) {
            for (std::size_t i = thread; i < leaves_.size(); i += threads) {
                Leaf& leaf = leaves_[i];
                if (!leaf.search || (!is_finished && depth > 1)) continue;
                const RootMove& best = leaf.search->search_to_depth(depth);
                leaf.line = {best.score, best.pv};
                if (leaf.search->is_stopped()) is_finished = false;
            }
        };
        workspace_.on_each_thread(deepen_own_leaves, leaves_.size());
        return is_finished;
    }

    void report(const Solution& solution, int depth) const {
        if (!task_.on_line) return;
        task_.on_line({1, depth, depth, root_.score_converter.convert(solution.line.score),
                       Bound::exact, solution.line.actions, control_.nodes(), control_.elapsed(),
                       workspace_.table.hashfull()});
    }

    const Evaluator& evaluator_;
    const Root<Position>& root_;
    const SearchTask& task_;
    Workspace& workspace_;
    SearchControl& control_;
    std::vector<Leaf> leaves_;
    std::map<Key, std::size_t> indices_;
};

}  // namespace riposte
