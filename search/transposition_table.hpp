// Internal: the transposition table (TT). All threads share it without locks.
#pragma once

#include <atomic>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <span>

#include "eval/score.hpp"
#include "movegen/support/huge_pages.hpp"
#include "search/report.hpp"

namespace riposte {

/// A data race or a key collision can corrupt an entry, so its move must be tested for legality.
struct TTEntry {
    Action action{};
    Score score = no_score;
    /// Without correction history. It is `no_score` if there was none.
    Score static_eval = no_score;
    /// 0 for quiescence search.
    int depth = 0;
    Bound bound = Bound::none;
    bool was_pv = false;

    bool has_lower_bound() const { return bound == Bound::lower || bound == Bound::exact; }
    bool has_upper_bound() const { return bound == Bound::upper || bound == Bound::exact; }
    bool is_at_least(Score value) const { return has_lower_bound() && score >= value; }
    bool is_at_most(Score value) const { return has_upper_bound() && score <= value; }
    bool allows_cutoff(Score alpha, Score beta) const {
        return bound == Bound::exact || is_at_least(beta) || is_at_most(alpha);
    }
};

class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t megabytes) { resize(megabytes); }

    /// Also clears the table. If memory is short, throws std::bad_alloc and changes nothing.
    void resize(std::size_t megabytes);
    void clear();
    /// Starts a new generation, so that older entries are replaced first. `drawing_keys` are the
    /// positions that have occurred twice. If that set has changed, probes miss the stored mate
    /// scores, which a repetition might now refute.
    void start_search(std::span<const Key> drawing_keys);
    /// UCI's hashfull, in permille.
    int hashfull() const;

    void prefetch(Key key) const {
        __builtin_prefetch(&cluster_of(key));
        // Without this, GCC treats the function as having no effect and removes its calls.
        asm volatile("");
    }

    /// Returns an empty entry on a miss. Mate scores are stored relative to their own position, and
    /// `ply` makes them relative to the root again.
    TTEntry probe(Key key, int ply) const {
        const Cluster& cluster = cluster_of(key);
        const Bitboard matches = matching_slots(cluster, key);
        if (matches == 0) return {};
        const Packed packed = cluster.entries[lowest(matches)].load(relaxed);
        if (packed.depth == 0) return {};
        const bool is_collision =
            is_mate_score(packed.score) && packed.static_eval != extra_key_bits(key);
        return is_collision ? TTEntry{} : unpack(packed, ply);
    }

    /// Keeps an existing entry for the position if it is from this search and much deeper.
    void store(Key key, int ply, TTEntry entry) {
        assert(entry.depth >= 0);
        assert(entry.static_eval == no_score || std::abs(entry.static_eval) <= max_evaluation);
        Cluster& cluster = cluster_of(key);
        const Bitboard matches = matching_slots(cluster, key);
        const int slot = matches != 0 ? lowest(matches) : slot_to_replace(cluster);
        if (matches != 0) {
            const Packed old = cluster.entries[slot].load(relaxed);
            const int depth = entry.depth + (entry.was_pv ? 2 : 0);
            if (entry.bound != Bound::exact && old.generation == generation_ &&
                old.depth > depth + 4)
                return;
            if (!entry.action) entry.action = Action::from_bits(old.action);
        }
        cluster.entries[slot].store(pack(key, entry, ply), relaxed);
        cluster.keys16[slot].store(key16_of(key), relaxed);
    }

private:
    static constexpr int cluster_size = 3;
    static constexpr unsigned generation_count = 8;
    static constexpr Score packed_no_eval = -max_evaluation - 1;
    static constexpr std::memory_order relaxed = std::memory_order_relaxed;

    struct Packed {
        std::int64_t score : 16;
        std::int64_t static_eval : 14;  // or `extra_key_bits`, with a mate score
        std::uint64_t action : Action::bit_count;
        std::uint64_t depth : 7;  // the depth plus 1, so that 0 marks a free slot
        std::uint64_t bound : 2;
        std::uint64_t was_pv : 1;
        std::uint64_t generation : 3;
    };

    struct alignas(32) Cluster {
        std::array<std::atomic<Packed>, cluster_size> entries;
        std::array<std::atomic<std::uint16_t>, cluster_size> keys16;
    };

    struct Free {
        std::size_t bytes;
        void operator()(Cluster* clusters) const { free_table(clusters, bytes); }
    };

    static std::uint16_t key16_of(Key key) { return static_cast<std::uint16_t>(key); }
    Cluster& cluster_of(Key key) const {
        __extension__ using Wide = unsigned __int128;
        return clusters_[static_cast<std::size_t>(Wide{key} * cluster_count_ >> 64)];
    }

    static bool is_mate_score(Score score) { return score != no_score && is_decisive(score); }

    /// 16-bit keys collide many times a second. That is harmless for ordinary scores, but would
    /// give false mates. So a mate entry holds 14 more key bits in place of its static evaluation.
    Score extra_key_bits(Key key) const {
        return static_cast<std::int16_t>((key ^ drawing_keys_hash_) >> 16) >> 2;
    }

    static Score shift_mate_score(Score score, int plies) {
        if (!is_mate_score(score)) return score;
        return score > 0 ? std::clamp(score + plies, win_in(longest_mate), win_score)
                         : std::clamp(score - plies, -win_score, loss_in(longest_mate));
    }

    Packed pack(Key key, const TTEntry& entry, int ply) const {
        const Score static_eval =
            entry.static_eval == no_score ? packed_no_eval : entry.static_eval;
        return {shift_mate_score(entry.score, ply),
                is_mate_score(entry.score) ? extra_key_bits(key) : static_eval,
                entry.action.bits(),
                static_cast<std::uint64_t>(std::min(entry.depth + 1, 127)),
                static_cast<std::uint64_t>(entry.bound),
                entry.was_pv,
                generation_};
    }

    static TTEntry unpack(Packed packed, int ply) {
        const auto static_eval = static_cast<Score>(packed.static_eval);
        return {
            Action::from_bits(packed.action),
            shift_mate_score(static_cast<Score>(packed.score), -ply),
            static_eval == packed_no_eval || is_mate_score(packed.score) ? no_score : static_eval,
            static_cast<int>(packed.depth) - 1,
            static_cast<Bound>(packed.bound),
            packed.was_pv != 0};
    }

    /// A bit for each slot that has the key.
    static Bitboard matching_slots(const Cluster& cluster, Key key) {
        Bitboard matches = 0;
#pragma GCC unroll 3
        for (int slot = 0; slot < cluster_size; ++slot)
            matches |= Bitboard{cluster.keys16[slot].load(relaxed) == key16_of(key)} << slot;
        return matches;
    }

    /// Picks a free slot, or else the shallowest and oldest. It is branchless because the outcome
    /// is unpredictable.
    int slot_to_replace(const Cluster& cluster) const {
        unsigned lowest_value = ~0U;
#pragma GCC unroll 3
        for (unsigned slot = 0; slot < cluster_size; ++slot) {
            const Packed packed = cluster.entries[slot].load(relaxed);
            const unsigned is_taken = unsigned{packed.depth != 0};
            const unsigned value =
                packed.depth +
                4 * (generation_count - (generation_ - packed.generation) % generation_count);
            lowest_value = std::min(lowest_value, (value & -is_taken) * 4 + slot);
        }
        return static_cast<int>(lowest_value % 4);
    }

    std::unique_ptr<Cluster[], Free> clusters_;
    std::size_t cluster_count_ = 0;
    unsigned generation_ = 0;
    /// Mixed into the `extra_key_bits` of mate scores.
    Key drawing_keys_hash_ = 0;
};

}  // namespace riposte
