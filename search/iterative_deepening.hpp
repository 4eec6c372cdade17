// Internal: one thread's iterative deepening, with aspiration windows and several best lines.
#pragma once

#include "search/alpha_beta.hpp"
#include "search/duel/duel.hpp"
#include "search/quiescence.hpp"
#include "search/score_converter.hpp"
#include "search/tablebase_probe.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
class Deepening {
public:
    using Position = typename Evaluator::Rules::Position;

    /// There must be at least one action.
    Deepening(const Evaluator& evaluator, const Root<Position>& root,
              const std::vector<Action>& actions, Workspace& workspace, std::size_t thread,
              Control& control)
        : tree_(evaluator, root, workspace.table, *workspace.threads[thread], control),
          actions_(actions.begin(), actions.end()),
          table_(workspace.table),
          control_(control),
          assessor_(root.assessor) {}

    /// The main thread: reports lines, and decides when to end.
    void lead(const Task& task, std::size_t line_count) {
        const int last_depth = last_depth_for(task.limits);
        Confidence confidence{.is_only_action = actions_.size() == 1};
        for (int depth = 1; depth <= last_depth; ++depth) {
            // Any sooner, a GUI would be flooded.
            constexpr Milliseconds long_search(3000);
            if (control_.elapsed() > long_search) tree_.on_focus = task.on_focus;
            const Action previous_best = actions_.front().action();
            iterate(depth, line_count);
            report(task);
            if (tree_.is_stopped()) break;

            const RootAction& best = actions_.front();
            confidence.stable_iterations =
                best.action() == previous_best ? confidence.stable_iterations + 1 : 0;
            confidence.best_effort = static_cast<int>(100 * best.nodes / tree_.nodes());
            confidence.score_drop = usual_score_ - best.score;
            if (!control_.allows_next_iteration(confidence)) break;
        }
    }

    /// Any other thread: searches the same tree to fill the hash table, until the main one ends.
    void help() {
        for (int depth = 1; depth <= max_depth && !tree_.is_stopped(); ++depth) iterate(depth, 1);
    }

    /// One more iteration, for a caller that reports nothing of it.
    const RootAction& best_at(int depth) {
        iterate(depth, 1);
        return actions_.front();
    }
    bool is_stopped() const { return tree_.is_stopped(); }

    /// Best first.
    const std::vector<RootAction>& actions() const { return actions_; }

private:
    void iterate(int depth, std::size_t line_count) {
        if (depth > 1) usual_score_ = (usual_score_ + actions_.front().score) / 2;
        line_count = std::min(line_count, actions_.size());
        std::vector<Score> guesses(line_count);
        for (std::size_t line = 0; line < line_count; ++line) guesses[line] = actions_[line].score;
        for (std::size_t line = 0; line < line_count && !tree_.is_stopped(); ++line) {
            const std::span rest = std::span(actions_).subspan(line);
            const RootAction before = rest.front();
            aspire(rest, depth, guesses[line]);
            keep_to_what_is_proved(rest, before);
            if (!tree_.is_stopped()) sort(std::span(actions_).first(line + 1));
        }
        if (depth == 1) usual_score_ = actions_.front().score;
        tree_.end_iteration();
    }

    /// Brings the best of `actions` to the front. A narrow window around the last score is cheap,
    /// and is widened until the score falls inside it.
    void aspire(std::span<RootAction> actions, int depth, Score guess) {
        const bool is_narrow = depth >= 4 && !is_decisive(guess);
        Score width = selectivity::aspiration_width(guess);
        Score alpha = is_narrow ? guess - width : -infinite_score;
        Score beta = is_narrow ? guess + width : infinite_score;
        for (int high_failures = 0;; width += width / 2) {
            for (RootAction& other : actions.subspan(1)) other.score = -infinite_score;
            const Score score =
                tree_.search_root(actions, std::max(depth - high_failures, 1), alpha, beta);
            sort(actions);
            if (!tree_.is_stopped()) actions.front().depth = depth;
            if (tree_.is_stopped() || (alpha < score && score < beta)) return;
            if (score <= alpha) {
                beta = (alpha + beta + 1) / 2;
                alpha = is_decisive(score - width) ? -infinite_score : score - width;
                high_failures = 0;
            } else {
                beta = is_decisive(score + width) ? infinite_score : score + width;
                high_failures = is_decisive(score) ? 0 : std::min(high_failures + 1, 3);
            }
        }
    }

    /// A mate is announced only with its whole line, and a win that was proved is not forgotten.
    void keep_to_what_is_proved(std::span<RootAction> actions, const RootAction& before) {
        RootAction& best = actions.front();
        const bool is_whole = best.bound == Bound::exact;
        // In an unfinished iteration, an action that was not reached may be the defence.
        const bool may_be_defended = tree_.is_stopped() && is_loss(best.score);
        if (may_be_defended || (is_win(before.score) && (best.score < before.score || !is_whole))) {
            const int depth = tree_.is_stopped() ? before.depth : best.depth;
            const auto found = std::find_if(actions.begin(), actions.end(), [&](const auto& entry) {
                return entry.action() == before.action();
            });
            std::rotate(actions.begin(), found, found + 1);
            for (RootAction& other : actions) other.score = -infinite_score;
            best = before;
            best.depth = depth;
        } else if (is_win(best.score) && !is_whole) {
            best.score = max_evaluation;
        }
    }

    static void sort(std::span<RootAction> actions) {
        std::stable_sort(
            actions.begin(), actions.end(),
            [](const RootAction& a, const RootAction& b) { return a.score > b.score; });
    }

    void report(const Task& task) const {
        if (!task.on_line) return;
        for (int rank = 1; rank <= std::min<int>(task.multi_pv, actions_.size()); ++rank) {
            const RootAction& entry = actions_[rank - 1];
            if (entry.score == -infinite_score) break;
            task.on_line({rank, entry.depth, std::max(tree_.selective_depth(), entry.depth),
                          assessor_.assess(entry.score), entry.bound, entry.line, control_.nodes(),
                          control_.elapsed(), table_.fullness(), control_.table_hits()});
        }
    }

    Tree<Evaluator> tree_;
    std::vector<RootAction> actions_;
    const HashTable& table_;
    Control& control_;
    Assessor assessor_;
    /// A running mean of the earlier iterations' scores.
    Score usual_score_ = 0;
};

}  // namespace riposte
