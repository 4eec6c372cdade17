// Internal: one thread's iterative deepening, with aspiration windows and MultiPV.
#pragma once

#include "search/alpha_beta.hpp"
#include "search/duel/duel.hpp"
#include "search/quiescence.hpp"
#include "search/score_converter.hpp"
#include "search/tablebase_probe.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
class IterativeDeepening {
public:
    using Position = typename Evaluator::Rules::Position;

    /// There must be at least one move.
    IterativeDeepening(const Evaluator& evaluator, const Root<Position>& root,
                       std::vector<RootMove> moves, Workspace& workspace, std::size_t thread,
                       SearchControl& control)
        : searcher_(evaluator, root, workspace.table, *workspace.threads[thread], control),
          root_moves_(std::move(moves)),
          tt_(workspace.table),
          control_(control),
          score_converter_(root.score_converter) {}

    /// Reports the PVs, and decides when the search ends.
    void run_main_thread(const SearchTask& task) {
        const int last_depth = last_depth_for(task.limits);
        Stability stability{.is_only_move = root_moves_.size() == 1};
        for (int depth = 1; depth <= last_depth; ++depth) {
            // Reporting the current move any sooner would flood the GUI.
            constexpr Milliseconds long_search(3000);
            if (control_.elapsed() > long_search) searcher_.on_current_move = task.on_current_move;
            const Action previous_best = root_moves_.front().action();
            iterate(depth, task.multi_pv);
            report(task);
            if (searcher_.is_stopped()) break;

            const RootMove& best = root_moves_.front();
            stability.stable_iterations =
                best.action() == previous_best ? stability.stable_iterations + 1 : 0;
            stability.best_move_node_percent =
                static_cast<int>(100 * best.nodes / searcher_.nodes());
            stability.score_drop = average_score_ - best.score;
            if (!control_.allows_next_iteration(stability)) break;
        }
    }

    /// Fills the transposition table until the main thread ends the search.
    void run_helper_thread() {
        for (int depth = 1; depth <= max_depth && !searcher_.is_stopped(); ++depth)
            iterate(depth, 1);
    }

    /// Runs one iteration without reporting it, and returns the best move.
    const RootMove& search_to_depth(int depth) {
        iterate(depth, 1);
        return root_moves_.front();
    }
    bool is_stopped() const { return searcher_.is_stopped(); }

    const RootMove& best_move() const { return root_moves_.front(); }

private:
    void iterate(int depth, std::size_t line_count) {
        if (depth > 1) average_score_ = (average_score_ + root_moves_.front().score) / 2;
        line_count = std::min(line_count, root_moves_.size());
        std::vector<Score> previous_scores(line_count);
        for (std::size_t line = 0; line < line_count; ++line)
            previous_scores[line] = root_moves_[line].score;
        // If every move gets a line, there is no need to find the best of the rest each time.
        const std::size_t moves_per_line =
            line_count == root_moves_.size() ? 1 : std::dynamic_extent;
        for (std::size_t line = 0; line < line_count && !searcher_.is_stopped(); ++line) {
            const std::span rest = std::span(root_moves_).subspan(line, moves_per_line);
            const RootMove before = rest.front();
            aspiration_search(rest, depth, previous_scores[line]);
            keep_proven_results(rest, before);
            if (!searcher_.is_stopped()) sort(std::span(root_moves_).first(line + 1));
        }
        if (depth == 1) average_score_ = root_moves_.front().score;
        searcher_.end_iteration();
    }

    /// Moves the best of `moves` to the front. It starts with a narrow window around the previous
    /// score, and widens that until the score falls inside. Each fail high reduces the depth.
    void aspiration_search(std::span<RootMove> moves, int depth, Score previous_score) {
        const bool uses_window = depth >= 4 && !is_decisive(previous_score);
        Score delta = selectivity::aspiration_width(previous_score);
        Score alpha = uses_window ? previous_score - delta : -infinite_score;
        Score beta = uses_window ? previous_score + delta : infinite_score;
        for (int fail_highs = 0;; delta += delta / 2) {
            for (RootMove& other : moves.subspan(1)) other.score = -infinite_score;
            const Score score =
                searcher_.search_root(moves, std::max(depth - fail_highs, 1), alpha, beta);
            sort(moves);
            if (!searcher_.is_stopped()) moves.front().depth = depth;
            if (searcher_.is_stopped() || (alpha < score && score < beta)) return;
            if (score <= alpha) {
                beta = (alpha + beta + 1) / 2;
                alpha = is_decisive(score - delta) ? -infinite_score : score - delta;
                fail_highs = 0;
            } else {
                beta = is_decisive(score + delta) ? infinite_score : score + delta;
                fail_highs = is_decisive(score) ? 0 : std::min(fail_highs + 1, 3);
            }
        }
    }

    /// Keeps the previous iteration's mate if this one found none as fast. Also withholds a mate
    /// score that is only a bound, since a mate is announced only with its whole PV.
    void keep_proven_results(std::span<RootMove> moves, const RootMove& before) {
        RootMove& best = moves.front();
        const bool is_exact = best.bound == Bound::exact;
        // In an unfinished iteration, a move that was not searched may be the defence.
        const bool may_be_defended = searcher_.is_stopped() && is_loss(best.score);
        if (may_be_defended || (is_win(before.score) && (best.score < before.score || !is_exact))) {
            const int depth = searcher_.is_stopped() ? before.depth : best.depth;
            const auto found = std::find_if(moves.begin(), moves.end(), [&](const auto& entry) {
                return entry.action() == before.action();
            });
            std::rotate(moves.begin(), found, found + 1);
            for (RootMove& other : moves) other.score = -infinite_score;
            best = before;
            best.depth = depth;
        } else if (is_win(best.score) && !is_exact) {
            best.score = max_evaluation;
        }
    }

    static void sort(std::span<RootMove> moves) {
        std::stable_sort(moves.begin(), moves.end(),
                         [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
    }

    void report(const SearchTask& task) const {
        if (!task.on_line) return;
        for (int rank = 1; rank <= std::min<int>(task.multi_pv, root_moves_.size()); ++rank) {
            const RootMove& entry = root_moves_[rank - 1];
            // After a stop, the lines that the last iteration did not reach may be out of order.
            const bool is_outdated = rank > 1 && entry.score > root_moves_[rank - 2].score;
            if (entry.score == -infinite_score || is_outdated) break;
            task.on_line({rank, entry.depth, std::max(searcher_.selective_depth(), entry.depth),
                          score_converter_.convert(entry.score_without_bonus()), entry.bound,
                          entry.pv, control_.nodes(), control_.elapsed(), tt_.hashfull(),
                          control_.tablebase_hits()});
        }
    }

    Searcher<Evaluator> searcher_;
    std::vector<RootMove> root_moves_;
    const TranspositionTable& tt_;
    SearchControl& control_;
    ScoreConverter score_converter_;
    /// A moving average of the earlier iterations' scores.
    Score average_score_ = 0;
};

}  // namespace riposte
