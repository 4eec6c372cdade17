// Internal: `go mate`. The prover settles it, and between its turns the ordinary search looks ahead
// for a long mate that would take the prover years.
#pragma once

#include "search/mate/prover.hpp"

namespace riposte {

template <GameRules Rules>
class MateSearch {
public:
    /// Runs an ordinary search for a task, and returns its decision.
    using Ordinary = std::function<Decision(const Task&)>;

    MateSearch(const Root<typename Rules::Position>& root, const Task& task, Control& control)
        : root_(root),
          task_(task),
          control_(control),
          most_turns_(std::min(*task.limits.mate, longest_mate / 2)),
          prover_(root, most_turns_, control),
          untried_(task.limits.candidates.rbegin(), task.limits.candidates.rend()) {}

    Decision decide(const Ordinary& search_ordinarily) {
        constexpr int first_depth = 6;
        constexpr Milliseconds patience(1000);
        const int last_depth = last_depth_for(task_.limits);
        Line latest;
        Task ordinary{.limits = task_.limits, .networks = task_.networks};
        ordinary.on_line = [&latest](const Line& line) { latest = line; };

        std::uint64_t slice = 20'000;
        for (int depth = first_depth;; depth = std::min(depth + 2, last_depth)) {
            const bool is_settled = prove(slice);
            if (!keys_.empty() && (is_settled || control_.is_spent())) return proof(is_settled);

            const std::uint64_t before = control_.nodes();
            ordinary.limits.depth = std::min(is_settled ? first_depth : depth, last_depth);
            Decision guess = search_ordinarily(ordinary);
            if (is_settled) {
                guess.mate_verdict = MateVerdict{most_turns_};
                return guess;
            }
            const int turns = guess.assessment.mate_in.value_or(0);
            const bool is_over = (!wants_every_key() && turns > 0 && turns <= most_turns_) ||
                                 control_.is_spent() || !control_.allows_next_iteration({}) ||
                                 (task_.limits.depth && depth >= last_depth);
            if (is_over && !keys_.empty()) return proof(false);
            const bool is_overdue = !wants_every_key() && control_.elapsed() > patience;
            if (task_.on_line && (is_over || is_overdue)) task_.on_line(latest);
            if (is_over) return guess;
            // The prover's nodes are several times cheaper.
            slice = std::max(slice + slice / 2, 4 * (control_.nodes() - before));
        }
    }

private:
    bool wants_every_key() const { return task_.multi_pv > 1; }

    /// Goes on where it left off, a turn deeper at a time, so that the shortest wins come first.
    /// Says whether the question is settled.
    bool prove(std::uint64_t nodes) {
        prover_.allow(nodes);
        for (; turns_ <= most_turns_; ++turns_) {
            for (; !untried_.empty(); untried_.pop_back()) {
                std::vector<Action> line = prover_.winning_line(untried_.back(), turns_);
                if (prover_.has_run_out()) return false;
                if (line.empty()) {
                    failed_.insert(failed_.begin(), untried_.back());
                    continue;
                }
                keys_.push_back(std::move(line));
                if (!wants_every_key()) return true;
            }
            untried_.swap(failed_);
        }
        return true;
    }

    Decision proof(bool is_settled) const {
        MateVerdict verdict{most_turns_};
        for (const std::vector<Action>& line : keys_) {
            verdict.keys.push_back(line.front());
            const auto rank = static_cast<int>(verdict.keys.size());
            if (!task_.on_line || rank > task_.multi_pv) continue;
            const int plies = plies_of(line);
            task_.on_line({rank, plies, plies, root_.assessor.assess(win_in(plies)), Bound::exact,
                           line, control_.nodes(), control_.elapsed()});
        }
        Decision decision{.action = keys_.front().front(),
                          .assessment = root_.assessor.assess(win_in(plies_of(keys_.front()))),
                          .nodes = control_.nodes()};
        if (is_settled && wants_every_key()) decision.mate_verdict = std::move(verdict);
        return decision;
    }

    /// As scores count them: the choices in a duel belong to their capture.
    static int plies_of(const std::vector<Action>& line) {
        return 1 + static_cast<int>(std::count_if(line.begin() + 1, line.end(), [](Action action) {
                   return !action.is_duel_choice();
               }));
    }

    const Root<typename Rules::Position>& root_;
    const Task& task_;
    Control& control_;
    int most_turns_;
    Prover<Rules> prover_;
    int turns_ = 0;
    /// The root's actions that are not known to win within `turns_`, the next to try last.
    std::vector<Action> untried_;
    std::vector<Action> failed_;
    /// The line of each action that wins.
    std::vector<std::vector<Action>> keys_;
};

}  // namespace riposte
