// Internal: hands out a node's actions, best guess first, generating each stage only when needed.
#pragma once

#include "search/node_state.hpp"
#include "search/threads/thread_data.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
bool gives_check([[maybe_unused]] const NodeState<typename Evaluator::Rules>& state,
                 [[maybe_unused]] Action action) {
    if constexpr (CheckingEvaluator<Evaluator>) {
        return Evaluator::gives_check(state.position, state.generator, action);
    }
    return false;
}

/// A check with one answer or none. A line of these has no branches, so it is cheap to follow
/// whatever it sacrifices.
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

    /// Of the quiet actions, gives only checks from now on.
    void skip_quiet_non_checks() {
        if (wanted_quiet_ != Wanted::all) return;
        wanted_quiet_ = CheckingEvaluator<Evaluator> ? Wanted::checks : Wanted::none;
        if (step_ != Step::quiet || wanted_quiet_ == Wanted::none) return;
        moves_.keep_if([this](Action action) { return gives_check<Evaluator>(state_, action); });
    }

    /// Gives only noisy actions that win at least `threshold`.
    void only_captures_above(Score threshold) {
        see_threshold_ = threshold;
        wanted_quiet_ = wanted_bad_noisy_ = Wanted::none;
    }

    /// Beside those, gives any action that is forcing.
    void include_forcing_checks() {
        if (CheckingEvaluator<Evaluator>) wanted_quiet_ = wanted_bad_noisy_ = Wanted::forcing;
    }

    /// Whether the last action is already known to win that much in its exchange.
    bool has_passed_see(Score gain) const {
        return step_ == Step::good_noisy && passed_see_threshold_ >= gain;
    }

    /// No action when there are no more.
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
               evaluator_.exchange_reaches(state_.position, tt_move_, see_threshold_);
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
                return noisy_score(action, index, max_evaluation);
            });
    }

    /// By its victim, which counts up to `most`, and by its history.
    int noisy_score(Action action, int index, Score max_gain) const {
        const Score gain = evaluator_.gain(state_.position, action);
        return 32 * std::min(gain, max_gain) + history_.capture_score(index, gain);
    }

    void generate_quiet() {
        history_context_.prefetch();
        const auto generate = [this](Action* buffer) {
            return state_.generator.generate(Stage::quiet, buffer);
        };
        const auto static_score = evaluator_.promises(state_.position, state_.generator);
        fill_moves(generate, [&history = history_, context = history_context_, killer = killer_,
                              &static_score](Action action, int index) {
            return history.quiet_score(context, action, index) +
                   weighted(static_score(action), param::quiet_score_weight) +
                   (action == killer ? param::killer_bonus : 0);
        });
    }

    /// They are few, so their order matters little.
    void generate_quiet_checks() {
        if constexpr (CheckingEvaluator<Evaluator>) {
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

    /// What a capture may lose and yet come early, for its victim and its history.
    Score see_allowance(Action capture) const {
        return noisy_score(capture, Rules::history_index(state_.position, capture), 1000) / 128;
    }

    Action next_good_noisy() {
        while (const Action action = moves_.take_best()) {
            state_.prefetch_child(action, tt_);
            passed_see_threshold_ =
                see_threshold_ - (wanted_bad_noisy_ == Wanted::all ? see_allowance(action) : 0);
            if (evaluator_.exchange_reaches(state_.position, action, passed_see_threshold_))
                return action;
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
    /// What the latest capture had to win.
    Score passed_see_threshold_ = 0;
    ScoredMoveList& moves_;
    Action* bad_noisy_;
    Action* bad_noisy_end_;
};

}  // namespace riposte
