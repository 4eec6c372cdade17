// Internal: hands out a node's actions, best guess first, generating each stage only when needed.
#pragma once

#include <utility>

#include "search/workspace.hpp"

namespace riposte {

/// A position with its options worked out.
template <class Rules>
struct Site {
    template <class Maker>
    explicit Site(Maker make_position) : position(make_position()), turn(position) {}
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    typename Rules::Position position;
    typename Rules::Turn turn;
};

template <GameEvaluator Evaluator>
class Picker {
public:
    using Rules = typename Evaluator::Rules;

    Picker(const Site<Rules>& site, const Evaluator& evaluator, ThreadMemory& memory, int ply,
           Action hash_action, Action killer, const Continuations& continuations)
        : site_(site),
          evaluator_(evaluator),
          history_(memory.history),
          continuations_(continuations),
          hash_action_(hash_action),
          killer_(killer),
          losing_(memory.action_lists[ply].data()),
          losing_end_(losing_) {}

    void skip_quiet() { wants_quiet_ = false; }
    /// Gives only noisy actions that win at least `threshold`.
    void keep_to_exchanges(Score threshold) {
        skip_quiet();
        threshold_ = threshold;
        wants_losing_ = false;
    }

    /// No action when there are no more.
    Action next() {
        switch (step_) {
            case Step::hash:
                step_ = Step::list_noisy;
                if (wants_hash_action()) return hash_action_;
                [[fallthrough]];
            case Step::list_noisy:
                list(Stage::noisy);
                step_ = Step::winning;
                [[fallthrough]];
            case Step::winning:
                if (const Action action = next_winning()) return action;
                if (wants_quiet_) list(Stage::quiet);
                step_ = Step::quiet;
                [[fallthrough]];
            case Step::quiet:
                if (wants_quiet_ && rest_ != end_) return action_of(take_best());
                step_ = Step::losing;
                [[fallthrough]];
            case Step::losing:
                if (wants_losing_ && losing_ != losing_end_) return action_of(*losing_++);
        }
        return {};
    }

private:
    enum class Step { hash, list_noisy, winning, quiet, losing };

    static Action action_of(RankedAction ranked) {
        return Action::from_bits(static_cast<std::uint32_t>(ranked));
    }

    bool wants_hash_action() const {
        return hash_action_ && site_.turn.is_legal(hash_action_) &&
               (wants_quiet_ || Rules::is_noisy(site_.position, hash_action_)) &&
               (wants_losing_ ||
                evaluator_.exchange_reaches(site_.position, hash_action_, threshold_));
    }

    int rank(Stage stage, Action action) const {
        const auto& position = site_.position;
        const int index = Rules::history_index(position, action);
        if (stage == Stage::noisy) {
            const Score gain = evaluator_.gain(position, action);
            return 32 * gain + history_.noisy(index, gain);
        }
        return history_.quiet(position.actor(), action, index, continuations_) +
               weighed(evaluator_.promise(position, site_.turn, action), margin::promise_weight) +
               (action == killer_ ? margin::killer_promise : 0);
    }

    void list(Stage stage) {
        ActionBuffer actions;
        const Action* const last = site_.turn.generate(stage, actions.data());
        rest_ = end_ = losing_end_;
        for (const Action* action = actions.data(); action != last; ++action) {
            *end_ = RankedAction{rank(stage, *action)} << 32 | action->bits();
            end_ += *action != hash_action_;
        }
    }

    /// Most nodes need only the first few, so sorting would be wasted.
    RankedAction take_best() {
        RankedAction best = *rest_++;
        for (RankedAction* other = rest_; other != end_; ++other) {
            const RankedAction candidate = *other;
            *other = std::min(candidate, best);
            best = std::max(candidate, best);
        }
        return best;
    }

    Action next_winning() {
        while (rest_ != end_) {
            const RankedAction best = take_best();
            if (evaluator_.exchange_reaches(site_.position, action_of(best), threshold_)) {
                return action_of(best);
            }
            *losing_end_++ = best;
        }
        return {};
    }

    const Site<Rules>& site_;
    const Evaluator& evaluator_;
    History& history_;
    const Continuations& continuations_;
    Action hash_action_;
    Action killer_;
    Step step_ = Step::hash;
    bool wants_quiet_ = true;
    bool wants_losing_ = true;
    Score threshold_ = -margin::affordable_loss;
    /// The list holds the losing captures put aside, and after them what is left of this stage.
    RankedAction* losing_;
    RankedAction* losing_end_;
    RankedAction* rest_ = nullptr;
    RankedAction* end_ = nullptr;
};

}  // namespace riposte
