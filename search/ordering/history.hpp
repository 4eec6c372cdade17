// Internal: one thread's history tables: main, pawn, continuation, capture and correction history.
#pragma once

#include <cassert>
#include <cstdint>
#include <cstdlib>

#include "eval/evaluator.hpp"
#include "search/parameters.hpp"

namespace riposte {

/// A history value. The usual "gravity" update keeps it within +-limit.
class HistoryEntry {
public:
    static constexpr int limit = 16384;

    int value() const { return value_; }
    void add(int bonus) {
        assert(std::abs(bonus) <= limit);
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
    }

private:
    std::int16_t value_;
};

/// The upper bound of `Rules::history_size`. White's moves have the first half of the indices.
inline constexpr int max_history_size = 1024;
/// Stands for the null move, and for the plies before the root.
inline constexpr int no_history_index = max_history_size;

/// Indexed by `Rules::history_index`: the moving piece and its destination.
using PieceToHistory = std::array<HistoryEntry, max_history_size>;

/// Selects the tables that score the quiet moves of one node.
struct HistoryContext {
    Color actor = white;
    /// The squares that the opponent attacks.
    Bitboard attacked = 0;
    /// For the moves made one, two and four plies ago.
    std::array<PieceToHistory*, 3> continuation_history = {};
    PieceToHistory* pawn_history = nullptr;

    /// Prefetches the side to move's half of each table.
    void prefetch() const {
        constexpr int half = max_history_size / 2;
        constexpr int per_line = 64 / sizeof(HistoryEntry);
        for (int index = actor * half; index < (actor + 1) * half; index += per_line) {
#pragma GCC unroll 4
            for (const PieceToHistory* table : continuation_history)
                __builtin_prefetch(&(*table)[index]);
            __builtin_prefetch(&(*pawn_history)[index]);
        }
        // See TranspositionTable::prefetch.
        asm volatile("");
    }
};

/// The evaluator's structure keys, and a key for the last two moves.
using CorrectionKeys = std::array<Key, StructureKeys{}.size() + 1>;

/// A position's correction history entries, one for each key. They track how far search scores have
/// differed from the static evaluation in positions with the same key.
struct CorrectionEntries {
    /// The amount to add to the static evaluation.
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

    /// The table for the moves that follow the move with this history index.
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

    /// Also prefetches the entries, so that they arrive while the network runs.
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
    /// The usual side, from and to index, extended by whether each of the two squares is attacked.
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
