// Internal: what a thread has learned of which actions tend to work and how the evaluation errs.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "eval/evaluator.hpp"
#include "search/margins.hpp"

namespace riposte {

/// A running mean of bonuses that stays within +-limit.
class Merit {
public:
    static constexpr int limit = 16384;

    int value() const { return value_; }
    void add(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
    }

private:
    std::int16_t value_;
};

/// No game's `Rules::history_size` may be larger.
inline constexpr int max_history_size = 1024;

/// By `Rules::history_index`.
using ActionMerits = std::array<Merit, max_history_size>;

/// For the actions one, two and four plies back: how each action did in reply.
using Continuations = std::array<ActionMerits*, 3>;

class History {
public:
    void clear();

    /// The replies to an action, or with no argument to a pass or to the start of the search.
    ActionMerits* replies_to(int index = max_history_size) { return &replies_[index]; }

    int quiet(Color actor, Action action, int index, const Continuations& earlier) const {
        const int in_reply = (*earlier[0])[index].value() + (*earlier[1])[index].value() +
                             (*earlier[2])[index].value() / 2;
        return weighed(by_squares_[actor][squares_of(action)].value(), margin::squares_weight) +
               weighed(in_reply, margin::continuation_weight);
    }
    void reward_quiet(Color actor, Action action, int index, const Continuations& earlier,
                      int bonus) {
        by_squares_[actor][squares_of(action)].add(bonus);
        for (ActionMerits* replies : earlier) (*replies)[index].add(bonus);
    }

    int noisy(int index, Score gain) const {
        return weighed(noisy_[class_of(gain)][index].value(), margin::capture_history_weight);
    }
    void reward_noisy(int index, Score gain, int bonus) {
        noisy_[class_of(gain)][index].add(bonus);
    }

    /// What to add to the evaluation of a position with these structures.
    Score correction(Color actor, const StructureKeys& keys) const {
        int sum = 0;
        for (std::size_t part = 0; part < keys.size(); ++part) {
            sum += errors_[part][slot_of(keys[part])][actor].value();
        }
        return weighed(sum, margin::correction_weight) / 320;
    }
    void learn_error(Color actor, const StructureKeys& keys, Score error, int depth) {
        const int bonus = std::clamp(weighed(error * depth, margin::correction_rate),
                                     -Merit::limit / 4, Merit::limit / 4);
        for (std::size_t part = 0; part < keys.size(); ++part) {
            errors_[part][slot_of(keys[part])][actor].add(bonus);
        }
    }

private:
    static constexpr int error_bits = 14;

    static std::size_t class_of(Score gain) { return std::clamp(gain / 160, 0, 7); }
    static std::size_t squares_of(Action action) { return action.bits() % (64 * 64); }
    static std::size_t slot_of(Key key) {
        return (key ^ key >> 29) * 0x9E3779B97F4A7C15 >> (64 - error_bits);
    }

    std::array<std::array<Merit, 64 * 64>, 2> by_squares_;
    std::array<ActionMerits, max_history_size + 1> replies_;
    std::array<ActionMerits, 8> noisy_;
    std::array<std::array<std::array<Merit, 2>, 1 << error_bits>, StructureKeys{}.size()> errors_;
};

}  // namespace riposte
