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

/// No game's `Rules::history_size` may be larger. White's actions have the first half.
inline constexpr int max_history_size = 1024;
inline constexpr int no_history_index = max_history_size;

/// By `Rules::history_index`.
using ActionMerits = std::array<Merit, max_history_size>;

/// All that the history of a quiet action depends on, but for the action.
struct Circumstances {
    Color actor = white;
    Bitboard attacked = 0;
    /// How each action did in reply to those one, two and four plies back.
    std::array<ActionMerits*, 3> replies = {};
    ActionMerits* with_these_pawns = nullptr;

    /// Asks memory for the actor's half of each table.
    void prefetch() const {
        constexpr int half = max_history_size / 2;
        constexpr int per_line = 64 / sizeof(Merit);
        for (int index = actor * half; index < (actor + 1) * half; index += per_line) {
#pragma GCC unroll 4
            for (const ActionMerits* merits : replies) __builtin_prefetch(&(*merits)[index]);
            __builtin_prefetch(&(*with_these_pawns)[index]);
        }
        // As in HashTable::prefetch.
        asm volatile("");
    }
};

/// Those of the structures, and one of the last two actions.
using ErrorKeys = std::array<Key, StructureKeys{}.size() + 1>;

/// How the evaluation has erred in positions that share a key with one.
struct Errors {
    /// What to add to its evaluation.
    Score correction() const {
        int sum = 0;
#pragma GCC unroll 8
        for (const Merit* part : parts) sum += part->value();
        return weighed(sum, margin::correction_weight) / 320;
    }
    void learn(Score error, int depth) const {
        const int bonus = std::clamp(weighed(error * depth, margin::correction_rate),
                                     -Merit::limit / 4, Merit::limit / 4);
        for (Merit* part : parts) part->add(bonus);
    }

    std::array<Merit*, ErrorKeys{}.size()> parts;
};

class alignas(64) History {
public:
    void clear();

    /// The replies to an action, or to `no_history_index` for a pass or the start of the search.
    ActionMerits* replies_to(int index) { return &replies_[index]; }
    ActionMerits* with_pawns(Key key) { return &by_pawns_[slot_of(key) % by_pawns_.size()]; }

    int quiet(const Circumstances& now, Action action, std::size_t index) const {
        const auto merit = [index](const ActionMerits* merits) { return (*merits)[index].value(); };
        const int twice_in_reply =
            2 * (merit(now.replies[0]) + merit(now.replies[1])) + merit(now.replies[2]);
        return (by_squares_[squares_of(now, action)].value() * margin::squares_weight +
                merit(now.with_these_pawns) * margin::pawns_weight +
                twice_in_reply * (margin::continuation_weight / 2)) >>
               weight_bits;
    }
    void reward_quiet(const Circumstances& now, Action action, int index, int bonus) {
        reward_squares(now, action, bonus);
        (*now.with_these_pawns)[index].add(bonus);
        reward_replies(now, index, bonus);
    }
    static void reward_replies(const Circumstances& now, int index, int bonus) {
        for (ActionMerits* replies : now.replies) (*replies)[index].add(bonus);
    }
    void reward_squares(const Circumstances& now, Action action, int bonus) {
        by_squares_[squares_of(now, action)].add(bonus);
    }

    int noisy(int index, Score gain) const {
        return weighed(noisy_[class_of(gain)][index].value(), margin::capture_history_weight);
    }
    void reward_noisy(int index, Score gain, int bonus) {
        noisy_[class_of(gain)][index].add(bonus);
    }

    /// Also asks memory for them, so that they arrive while the network runs.
    Errors errors_for(Color actor, const ErrorKeys& keys) {
        Errors errors;
#pragma GCC unroll 8
        for (std::size_t part = 0; part < keys.size(); ++part) {
            errors.parts[part] = &errors_[part][slot_of(keys[part])][actor];
            __builtin_prefetch(errors.parts[part]);
        }
        return errors;
    }

private:
    static constexpr int error_bits = 14;

    static std::size_t class_of(Score gain) { return std::clamp(gain / 160, 0, 7); }
    /// A flight from an attacked square, or a step onto one, is another action than it usually is.
    static std::size_t squares_of(const Circumstances& now, Action action) {
        const std::size_t setting = now.actor * 4 + (now.attacked >> action.from() & 1) * 2 +
                                    (now.attacked >> action.to() & 1);
        return setting * 64 * 64 + action.bits() % (64 * 64);
    }
    static std::size_t slot_of(Key key) {
        return (key ^ key >> 29) * 0x9E3779B97F4A7C15 >> (64 - error_bits);
    }

    std::array<Merit, 8 * 64 * 64> by_squares_;
    std::array<ActionMerits, 256> by_pawns_;
    std::array<ActionMerits, max_history_size + 1> replies_;
    std::array<ActionMerits, 8> noisy_;
    std::array<std::array<std::array<Merit, 2>, 1 << error_bits>, ErrorKeys{}.size()> errors_;
};

}  // namespace riposte
