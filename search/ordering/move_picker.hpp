// Internal: hands out a node's actions, best guess first, generating each stage only when needed.
#pragma once

#include "search/node_state.hpp"
#include "search/threads/thread_data.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
bool threatens([[maybe_unused]] const Site<typename Evaluator::Rules>& site,
               [[maybe_unused]] Action action) {
    if constexpr (CheckingEvaluator<Evaluator>) {
        return Evaluator::gives_check(site.position, site.turn, action);
    }
    return false;
}

/// A check with one answer or none. A line of these has no branches, so it is cheap to follow
/// whatever it sacrifices.
template <GameEvaluator Evaluator>
bool is_forcing(const Site<typename Evaluator::Rules>& site, Action action) {
    return threatens<Evaluator>(site, action) && site.replies_to(action) <= 1;
}

template <GameEvaluator Evaluator>
class Picker {
public:
    using Rules = typename Evaluator::Rules;

    Picker(const Site<Rules>& site, const Evaluator& evaluator, const HashTable& table,
           ThreadMemory& memory, int ply, Action hash_action, Action killer,
           const Circumstances& circumstances)
        : site_(site),
          evaluator_(evaluator),
          table_(table),
          history_(memory.history),
          circumstances_(circumstances),
          hash_action_(hash_action),
          killer_(killer),
          stage_(memory.action_lists[ply].stage),
          losing_(memory.action_lists[ply].losing.data()),
          losing_end_(losing_) {}

    /// Of the quiet actions, gives only checks from now on.
    void skip_idle() {
        if (quiet_ != Wanted::all) return;
        quiet_ = CheckingEvaluator<Evaluator> ? Wanted::checks : Wanted::none;
        if (step_ != Step::quiet || quiet_ == Wanted::none) return;
        stage_.keep_if([this](Action action) { return threatens<Evaluator>(site_, action); });
    }

    /// Gives only noisy actions that win at least `threshold`.
    void keep_to_exchanges(Score threshold) {
        threshold_ = threshold;
        quiet_ = losing_captures_ = Wanted::none;
    }

    /// Beside those, gives any action that is forcing.
    void add_forcing() {
        if (CheckingEvaluator<Evaluator>) quiet_ = losing_captures_ = Wanted::forcing;
    }

    /// Whether the last action is already known to win that much in its exchange.
    bool has_vouched_for(Score gain) const { return step_ == Step::winning && vouched_ >= gain; }

    /// No action when there are no more.
    Action next() {
        switch (step_) {
            case Step::hash:
                step_ = Step::list_noisy;
                if (wants_hash_action()) return hash_action_;
                [[fallthrough]];
            case Step::list_noisy:
                Cpu::run([this] { list_noisy(); });
                step_ = Step::winning;
                [[fallthrough]];
            case Step::winning:
                if (const Action action = next_winning()) return action;
                if (quiet_ == Wanted::all) {
                    Cpu::run([this] { list_quiet(); });
                } else if (quiet_ != Wanted::none) {
                    Cpu::run([this] { list_quiet_checks(); });
                }
                step_ = Step::quiet;
                [[fallthrough]];
            case Step::quiet:
                if (const Action action = quiet_ != Wanted::none ? stage_.take_best() : Action{}) {
                    site_.foresee(action, table_);
                    return action;
                }
                step_ = Step::losing;
                [[fallthrough]];
            case Step::losing:
                while (losing_ != losing_end_) {
                    const Action action = *losing_++;
                    if (is_wanted(losing_captures_, action)) return action;
                }
        }
        return {};
    }

private:
    using Cpu = typename Rules::Cpu;
    enum class Step { hash, list_noisy, winning, quiet, losing };
    enum class Wanted { all, checks, forcing, none };

    bool is_wanted(Wanted wanted, Action action) const {
        if (wanted == Wanted::all || wanted == Wanted::none) return wanted == Wanted::all;
        return threatens<Evaluator>(site_, action) &&
               (wanted == Wanted::checks || site_.replies_to(action) <= 1);
    }

    bool wants_hash_action() const {
        if (!hash_action_) return false;
        site_.foresee(hash_action_, table_);
        if (!site_.turn.is_legal(hash_action_)) return false;
        if (!Rules::is_noisy(site_.position, hash_action_)) return is_wanted(quiet_, hash_action_);
        return is_wanted(losing_captures_, hash_action_) ||
               evaluator_.exchange_reaches(site_.position, hash_action_, threshold_);
    }

    template <class Generate, class Rank>
    void list(Generate generate, Rank rank) {
        stage_.fill(
            generate,
            [&rank, &position = site_.position](Action action) {
                return rank(action, Rules::history_index(position, action));
            },
            hash_action_);
    }

    void list_noisy() {
        list(
            [this](Action* buffer) { return site_.turn.generate(Stage::noisy, buffer); },
            [this](Action action, int index) { return noisy_rank(action, index, max_evaluation); });
    }

    /// By its victim, which counts up to `most`, and by its history.
    int noisy_rank(Action action, int index, Score most) const {
        const Score gain = evaluator_.gain(site_.position, action);
        return 32 * std::min(gain, most) + history_.noisy(index, gain);
    }

    void list_quiet() {
        circumstances_.prefetch();
        const auto generate = [this](Action* buffer) {
            return site_.turn.generate(Stage::quiet, buffer);
        };
        const auto promise = evaluator_.promises(site_.position, site_.turn);
        list(generate, [&history = history_, now = circumstances_, killer = killer_, &promise](
                           Action action, int index) {
            return history.quiet(now, action, index) +
                   weighed(promise(action), margin::promise_weight) +
                   (action == killer ? margin::killer_promise : 0);
        });
    }

    /// They are few, so their order matters little.
    void list_quiet_checks() {
        if constexpr (CheckingEvaluator<Evaluator>) {
            const auto generate = [this](Action* buffer) {
                Action* const end = Evaluator::list_quiet_checks(site_.turn, buffer);
                return std::remove_if(buffer, end, [this](Action check) {
                    return quiet_ == Wanted::forcing && site_.replies_to(check) > 1;
                });
            };
            list(generate, [this](Action action, int index) {
                return history_.quiet(circumstances_, action, index);
            });
        }
    }

    /// What a capture may lose and yet come early, for its victim and its history.
    Score indulgence(Action capture) const {
        return noisy_rank(capture, Rules::history_index(site_.position, capture), 1000) / 128;
    }

    Action next_winning() {
        while (const Action action = stage_.take_best()) {
            site_.foresee(action, table_);
            vouched_ = threshold_ - (losing_captures_ == Wanted::all ? indulgence(action) : 0);
            if (evaluator_.exchange_reaches(site_.position, action, vouched_)) return action;
            *losing_end_++ = action;
        }
        return {};
    }

    const Site<Rules>& site_;
    const Evaluator& evaluator_;
    const HashTable& table_;
    History& history_;
    const Circumstances& circumstances_;
    Action hash_action_;
    Action killer_;
    Step step_ = Step::hash;
    Wanted quiet_ = Wanted::all;
    Wanted losing_captures_ = Wanted::all;
    Score threshold_ = -margin::affordable_loss;
    /// What the latest capture had to win.
    Score vouched_ = 0;
    RankedActions& stage_;
    Action* losing_;
    Action* losing_end_;
};

}  // namespace riposte
