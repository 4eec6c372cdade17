// Internal: what a thread has learned of which actions tend to work and how the evaluation errs.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "eval/evaluator.hpp"
#include "search/margins.hpp"

namespace riposte {

/// A running mean of bonuses that stays within +-limit.
class HistoryEntry {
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
using PieceToHistory = std::array<HistoryEntry, max_history_size>;

/// All that the history of a quiet action depends on, but for the action.
struct HistoryContext {
    Color actor = white;
    Bitboard attacked = 0;
    /// How each action did in reply to those one, two and four plies back.
    std::array<PieceToHistory*, 3> continuation_history = {};
    PieceToHistory* pawn_history = nullptr;

    /// Asks memory for the actor's half of each table.
    void prefetch() const {
        constexpr int half = max_history_size / 2;
        constexpr int per_line = 64 / sizeof(HistoryEntry);
        for (int index = actor * half; index < (actor + 1) * half; index += per_line) {
#pragma GCC unroll 4
            for (const PieceToHistory* table : continuation_history)
                __builtin_prefetch(&(*table)[index]);
            __builtin_prefetch(&(*pawn_history)[index]);
        }
        // As in HashTable::prefetch.
        asm volatile("");
    }
};

/// Those of the structures, and one of the last two actions.
using CorrectionKeys = std::array<Key, StructureKeys{}.size() + 1>;

/// How the evaluation has erred in positions that share a key with one.
struct CorrectionEntries {
    /// What to add to its evaluation.
    Score correction() const {
        int sum = 0;
#pragma GCC unroll 8
        for (const HistoryEntry* entry : entries) sum += entry->value();
        return weighted(sum, param::correction_weight) / 320;
    }
    void update(Score error, int depth) const {
        const int bonus = std::clamp(weighted(error * depth, param::correction_rate),
                                     -HistoryEntry::limit / 4, HistoryEntry::limit / 4);
        for (HistoryEntry* entry : entries) entry->add(bonus);
    }

    std::array<HistoryEntry*, CorrectionKeys{}.size()> entries;
};

class alignas(64) History {
public:
    void clear();

    /// The replies to an action, or to `no_history_index` for a pass or the start of the search.
    PieceToHistory* continuation_history(int index) { return &continuation_history_[index]; }
    PieceToHistory* pawn_history(Key key) {
        return &pawn_history_[slot_of(key) % pawn_history_.size()];
    }

    int quiet_score(const HistoryContext& context, Action action, std::size_t index) const {
        const auto entry_in = [index](const PieceToHistory* table) {
            return (*table)[index].value();
        };
        const int doubled_continuations = 2 * (entry_in(context.continuation_history[0]) +
                                               entry_in(context.continuation_history[1])) +
                                          entry_in(context.continuation_history[2]);
        return (main_history_[butterfly_index(context, action)].value() *
                    param::main_history_weight +
                entry_in(context.pawn_history) * param::pawn_history_weight +
                doubled_continuations * (param::continuation_weight / 2)) >>
               weight_bits;
    }
    void update_quiet_histories(const HistoryContext& context, Action action, int index,
                                int bonus) {
        update_main_history(context, action, bonus);
        (*context.pawn_history)[index].add(bonus);
        update_continuation_history(context, index, bonus);
    }
    static void update_continuation_history(const HistoryContext& context, int index, int bonus) {
        for (PieceToHistory* table : context.continuation_history) (*table)[index].add(bonus);
    }
    void update_main_history(const HistoryContext& context, Action action, int bonus) {
        main_history_[butterfly_index(context, action)].add(bonus);
    }

    int capture_score(int index, Score gain) const {
        return weighted(capture_history_[victim_class(gain)][index].value(),
                        param::capture_history_weight);
    }
    void update_capture_history(int index, Score gain, int bonus) {
        capture_history_[victim_class(gain)][index].add(bonus);
    }

    /// Also asks memory for them, so that they arrive while the network runs.
    CorrectionEntries correction_history(Color actor, const CorrectionKeys& keys) {
        CorrectionEntries found;
#pragma GCC unroll 8
        for (std::size_t kind = 0; kind < keys.size(); ++kind) {
            found.entries[kind] = &correction_history_[kind][slot_of(keys[kind])][actor];
            __builtin_prefetch(found.entries[kind]);
        }
        return found;
    }

private:
    static constexpr int slot_bits = 14;

    static std::size_t victim_class(Score gain) { return std::clamp(gain / 160, 0, 7); }
    /// A flight from an attacked square, or a step onto one, is another action than it usually is.
    static std::size_t butterfly_index(const HistoryContext& context, Action action) {
        const std::size_t plane = context.actor * 4 + (context.attacked >> action.from() & 1) * 2 +
                                  (context.attacked >> action.to() & 1);
        return plane * 64 * 64 + action.bits() % (64 * 64);
    }
    static std::size_t slot_of(Key key) {
        return (key ^ key >> 29) * 0x9E3779B97F4A7C15 >> (64 - slot_bits);
    }

    std::array<HistoryEntry, 8 * 64 * 64> main_history_;
    std::array<PieceToHistory, 256> pawn_history_;
    std::array<PieceToHistory, max_history_size + 1> continuation_history_;
    std::array<PieceToHistory, 8> capture_history_;
    std::array<std::array<std::array<HistoryEntry, 2>, 1 << slot_bits>, CorrectionKeys{}.size()>
        correction_history_;
};

}  // namespace riposte
