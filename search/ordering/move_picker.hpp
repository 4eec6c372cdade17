// Internal: MovePicker, the staged move generation and ordering.
//
// The order is: the TT move, good noisy moves, quiet moves, bad noisy moves. A stage is generated
// only when it is reached. The killer move has no stage of its own, but gets a bonus.
#pragma once

#include "search/node_state.hpp"
#include "search/threads/thread_data.hpp"

namespace riposte {

/// Always false in a game whose evaluator does not detect checks.
template <GameEvaluator Evaluator>
bool gives_check([[maybe_unused]] const NodeState<typename Evaluator::Rules>& state,
                 [[maybe_unused]] Action action) {
    if constexpr (CheckAwareEvaluator<Evaluator>) {
        return Evaluator::gives_check(state.position, state.generator, action);
    }
    return false;
}

/// A check with at most one reply. A line of these does not branch, so it is cheap to search.
template <GameEvaluator Evaluator>
bool is_forcing(const NodeState<typename Evaluator::Rules>& state, Action action) {
    return gives_check<Evaluator>(state, action) && state.count_replies(action) <= 1;
}

template <GameEvaluator Evaluator>
class MovePicker {
public:
    using Rules = typename Evaluator::Rules;

    MovePicker(const NodeState<Rules>& state, const Evaluator& evaluator,
               const TranspositionTable& tt, ThreadData& thread_data, int ply, Action tt_move,
               Action killer, const HistoryContext& history_context)
        : state_(state),
          evaluator_(evaluator),
          tt_(tt),
          history_(thread_data.history),
          history_context_(history_context),
          tt_move_(tt_move),
          killer_(killer),
          moves_(thread_data.move_lists[ply].scored),
          bad_noisy_(thread_data.move_lists[ply].bad_noisy.data()),
          bad_noisy_end_(bad_noisy_) {}

    /// From now on, returns no quiet moves except checks.
    void skip_quiet_non_checks() {
        if (wanted_quiet_ != Wanted::all) return;
        wanted_quiet_ = CheckAwareEvaluator<Evaluator> ? Wanted::checks : Wanted::none;
        if (step_ != Step::quiet || wanted_quiet_ == Wanted::none) return;
        moves_.keep_if([this](Action action) { return gives_check<Evaluator>(state_, action); });
    }

    /// From now on, returns only noisy moves whose SEE is at least `threshold`.
    void only_captures_above(Score threshold) {
        see_threshold_ = threshold;
        wanted_quiet_ = wanted_bad_noisy_ = Wanted::none;
    }

    /// After `only_captures_above`, also returns any move for which `is_forcing` holds.
    void include_forcing_checks() {
        if (CheckAwareEvaluator<Evaluator>) wanted_quiet_ = wanted_bad_noisy_ = Wanted::forcing;
    }

    /// Whether the last move's SEE is already known to be at least `gain`.
    bool has_passed_see(Score gain) const {
        return step_ == Step::good_noisy && passed_see_threshold_ >= gain;
    }

    /// Returns an empty action when there are no more moves.
    Action next() {
        switch (step_) {
            case Step::tt_move:
                step_ = Step::generate_noisy;
                if (wants_tt_move()) return tt_move_;
                [[fallthrough]];
            case Step::generate_noisy:
                Cpu::run([this] { generate_noisy(); });
                step_ = Step::good_noisy;
                [[fallthrough]];
            case Step::good_noisy:
                if (const Action action = next_good_noisy()) return action;
                if (wanted_quiet_ == Wanted::all) {
                    Cpu::run([this] { generate_quiet(); });
                } else if (wanted_quiet_ != Wanted::none) {
                    Cpu::run([this] { generate_quiet_checks(); });
                }
                step_ = Step::quiet;
                [[fallthrough]];
            case Step::quiet:
                if (const Action action =
                        wanted_quiet_ != Wanted::none ? moves_.take_best() : Action{}) {
                    state_.prefetch_child(action, tt_);
                    return action;
                }
                step_ = Step::bad_noisy;
                [[fallthrough]];
            case Step::bad_noisy:
                while (bad_noisy_ != bad_noisy_end_) {
                    const Action action = *bad_noisy_++;
                    if (is_wanted(wanted_bad_noisy_, action)) return action;
                }
        }
        return {};
    }

private:
    using Cpu = typename Rules::Cpu;
    enum class Step { tt_move, generate_noisy, good_noisy, quiet, bad_noisy };
    enum class Wanted { all, checks, forcing, none };

    bool is_wanted(Wanted wanted, Action action) const {
        if (wanted == Wanted::all || wanted == Wanted::none) return wanted == Wanted::all;
        return gives_check<Evaluator>(state_, action) &&
               (wanted == Wanted::checks || state_.count_replies(action) <= 1);
    }

    bool wants_tt_move() const {
        if (!tt_move_) return false;
        state_.prefetch_child(tt_move_, tt_);
        if (!state_.generator.is_legal(tt_move_)) return false;
        if (!Rules::is_noisy(state_.position, tt_move_)) return is_wanted(wanted_quiet_, tt_move_);
        return is_wanted(wanted_bad_noisy_, tt_move_) ||
               evaluator_.see_ge(state_.position, tt_move_, see_threshold_);
    }

    template <class Generate, class Scorer>
    void fill_moves(Generate generate, Scorer score) {
        moves_.fill(
            generate,
            [&score, &position = state_.position](Action action) {
                return score(action, Rules::history_index(position, action));
            },
            tt_move_);
    }

    void generate_noisy() {
        fill_moves(
            [this](Action* buffer) { return state_.generator.generate(Stage::noisy, buffer); },
            [this](Action action, int index) {
                // There are few of these, and prefetches that are issued together overlap.
                state_.prefetch_child(action, tt_);
                return noisy_score(action, index, max_evaluation);
            });
    }

    /// Most valuable victim, capped at `max_gain`, plus capture history.
    int noisy_score(Action action, int index, Score max_gain) const {
        const Score gain = evaluator_.gain(state_.position, action);
        return 32 * std::min(gain, max_gain) + history_.capture_score(index, gain);
    }

    void generate_quiet() {
        history_context_.prefetch();
        const auto generate = [this](Action* buffer) {
            return state_.generator.generate(Stage::quiet, buffer);
        };
        const auto static_score = evaluator_.quiet_move_scorer(state_.position, state_.generator);
        fill_moves(generate, [&history = history_, context = history_context_, killer = killer_,
                              &static_score](Action action, int index) {
            return history.quiet_score(context, action, index) +
                   weighted(static_score(action), param::quiet_score_weight) +
                   (action == killer ? param::killer_bonus : 0);
        });
    }

    /// There are few of these, so history alone orders them.
    void generate_quiet_checks() {
        if constexpr (CheckAwareEvaluator<Evaluator>) {
            const auto generate = [this](Action* buffer) {
                Action* const end = Evaluator::list_quiet_checks(state_.generator, buffer);
                return std::remove_if(buffer, end, [this](Action check) {
                    return wanted_quiet_ == Wanted::forcing && state_.count_replies(check) > 1;
                });
            };
            fill_moves(generate, [this](Action action, int index) {
                return history_.quiet_score(history_context_, action, index);
            });
        }
    }

    /// How much a capture may lose by SEE and still count as good. It grows with the move's score.
    Score see_allowance(Action capture) const {
        return noisy_score(capture, Rules::history_index(state_.position, capture), 1000) / 128;
    }

    Action next_good_noisy() {
        while (const Action action = moves_.take_best()) {
            passed_see_threshold_ =
                see_threshold_ - (wanted_bad_noisy_ == Wanted::all ? see_allowance(action) : 0);
            if (evaluator_.see_ge(state_.position, action, passed_see_threshold_)) return action;
            *bad_noisy_end_++ = action;
        }
        return {};
    }

    const NodeState<Rules>& state_;
    const Evaluator& evaluator_;
    const TranspositionTable& tt_;
    History& history_;
    const HistoryContext& history_context_;
    Action tt_move_;
    Action killer_;
    Step step_ = Step::tt_move;
    Wanted wanted_quiet_ = Wanted::all;
    Wanted wanted_bad_noisy_ = Wanted::all;
    Score see_threshold_ = -param::good_capture_see_margin;
    Score passed_see_threshold_ = 0;
    ScoredMoveList& moves_;
    Action* bad_noisy_;
    Action* bad_noisy_end_;
};

}  // namespace riposte
