// Internal: `go mate`. It alternates between the prover, which is exact, and the alpha-beta search,
// which finds long mates much sooner.
#pragma once

#include "search/mate/prover.hpp"

namespace riposte {

template <GameRules Rules>
class MateSearch {
public:
    /// Runs the alpha-beta search.
    using AlphaBetaSearch = std::function<Decision(const SearchTask&)>;

    MateSearch(const Root<typename Rules::Position>& root, const SearchTask& task,
               SearchControl& control)
        : root_(root),
          task_(task),
          control_(control),
          most_turns_(std::min(*task.limits.mate, longest_mate / 2)),
          prover_(root, most_turns_, control),
          untried_(task.limits.candidates.rbegin(), task.limits.candidates.rend()) {}

    Decision decide(const AlphaBetaSearch& search_with_alpha_beta) {
        constexpr int first_depth = 6;
        constexpr Milliseconds report_delay(1000);
        const int last_depth = last_depth_for(task_.limits);
        PvLine latest;
        SearchTask alpha_beta_task{.limits = task_.limits, .networks = task_.networks};
        alpha_beta_task.on_line = [&latest](const PvLine& line) { latest = line; };

        std::uint64_t prover_nodes = 20'000;
        for (int depth = first_depth;; depth = std::min(depth + 2, last_depth)) {
            const bool is_solved = prove(prover_nodes);
            if (!winning_lines_.empty() && (is_solved || control_.should_stop()))
                return report_proof(is_solved);

            const std::uint64_t before = control_.nodes();
            alpha_beta_task.limits.depth = std::min(is_solved ? first_depth : depth, last_depth);
            Decision result = search_with_alpha_beta(alpha_beta_task);
            if (is_solved) {
                result.mate_verdict = MateVerdict{most_turns_};
                return result;
            }
            const int turns = result.assessment.mate_in.value_or(0);
            const bool is_over = (!wants_all_key_moves() && turns > 0 && turns <= most_turns_) ||
                                 control_.should_stop() || !control_.allows_next_iteration({}) ||
                                 (task_.limits.depth && depth >= last_depth);
            if (is_over && !winning_lines_.empty()) return report_proof(false);
            const bool is_overdue = !wants_all_key_moves() && control_.elapsed() > report_delay;
            if (task_.on_line && (is_over || is_overdue)) task_.on_line(latest);
            if (is_over) return result;
            // The prover's nodes are several times cheaper.
            prover_nodes =
                std::max(prover_nodes + prover_nodes / 2, 4 * (control_.nodes() - before));
        }
    }

private:
    bool wants_all_key_moves() const { return task_.multi_pv > 1; }

    /// Resumes the proof. It deepens by one move at a time, so the shortest mates are found first.
    /// Returns whether the problem is solved.
    bool prove(std::uint64_t nodes) {
        prover_.set_node_budget(nodes);
        for (; turns_ <= most_turns_; ++turns_) {
            for (; !untried_.empty(); untried_.pop_back()) {
                std::vector<Action> line = prover_.winning_line(untried_.back(), turns_);
                if (prover_.has_run_out()) return false;
                if (line.empty()) {
                    failed_.insert(failed_.begin(), untried_.back());
                    continue;
                }
                winning_lines_.push_back(std::move(line));
                if (!wants_all_key_moves()) return true;
            }
            untried_.swap(failed_);
        }
        return true;
    }

    Decision report_proof(bool is_solved) const {
        MateVerdict verdict{most_turns_};
        for (const std::vector<Action>& line : winning_lines_) {
            verdict.keys.push_back(line.front());
            const auto rank = static_cast<int>(verdict.keys.size());
            if (!task_.on_line || rank > task_.multi_pv) continue;
            const int plies = plies_of(line);
            task_.on_line({rank, plies, plies, root_.score_converter.convert(win_in(plies)),
                           Bound::exact, line, control_.nodes(), control_.elapsed()});
        }
        Decision decision{
            .action = winning_lines_.front().front(),
            .assessment = root_.score_converter.convert(win_in(plies_of(winning_lines_.front()))),
            .nodes = control_.nodes()};
        if (is_solved && wants_all_key_moves()) decision.mate_verdict = std::move(verdict);
        return decision;
    }

    /// Counts plies as mate scores do: the choices in a duel are part of their capture.
    static int plies_of(const std::vector<Action>& line) {
        return 1 + static_cast<int>(std::count_if(line.begin() + 1, line.end(), [](Action action) {
                   return !action.is_duel_choice();
               }));
    }

    const Root<typename Rules::Position>& root_;
    const SearchTask& task_;
    SearchControl& control_;
    int most_turns_;
    Prover<Rules> prover_;
    int turns_ = 0;
    /// The root moves still to try at `turns_`, last first, and those that have failed there.
    std::vector<Action> untried_;
    std::vector<Action> failed_;
    /// One for each key move.
    std::vector<std::vector<Action>> winning_lines_;
};

}  // namespace riposte
