// Internal: what earlier visits to a position found. All threads share it without locks.
#pragma once

#include <atomic>
#include <cstdlib>
#include <memory>
#include <span>

#include "eval/score.hpp"
#include "search/report.hpp"

namespace riposte {

/// A torn or colliding entry can hold anything, so its action is checked before it is played.
struct HashEntry {
    Action action{};
    Score score = no_score;
    /// Uncorrected; `no_score` if there was none.
    Score evaluation = no_score;
    /// 0 for quiescence.
    int depth = 0;
    Bound bound = Bound::none;
    bool was_principal = false;

    bool is_at_least(Score value) const {
        return (bound == Bound::lower || bound == Bound::exact) && score >= value;
    }
    bool is_at_most(Score value) const {
        return (bound == Bound::upper || bound == Bound::exact) && score <= value;
    }
    bool settles(Score alpha, Score beta) const {
        return bound == Bound::exact || is_at_least(beta) || is_at_most(alpha);
    }
};

class HashTable {
public:
    explicit HashTable(std::size_t megabytes) { resize(megabytes); }

    /// Also empties it. Throws std::bad_alloc and changes nothing if the memory cannot be had.
    void resize(std::size_t megabytes);
    void clear();
    /// Entries of earlier searches give way first. A forced result is found only by searches for
    /// which the same positions would draw by repetition.
    void start_search(std::span<const Key> drawing_keys);
    /// In thousandths.
    int fullness() const;

    void prefetch(Key key) const {
        __builtin_prefetch(&bucket_of(key));
        // Or GCC would take a function that does nothing else for one with no effect, and drop it.
        asm volatile("");
    }

    /// Forced results are stored as counted from their own position, hence `ply`.
    HashEntry find(Key key, int ply) const {
        const Bucket& bucket = bucket_of(key);
        Bitboard matches = 0;
#pragma GCC unroll 3
        for (int way = 0; way < ways; ++way)
            matches |= Bitboard{bucket.checks[way].load(relaxed) == check_of(key)} << way;
        if (matches == 0) return {};
        const Packed packed = bucket.entries[lowest(matches)].load(relaxed);
        if (packed.depth == 0) return {};
        const bool is_foreign = is_forced(packed.score) && packed.evaluation != seal_of(key);
        return is_foreign ? HashEntry{} : unpack(packed, ply);
    }

    void store(Key key, int ply, HashEntry entry) {
        Bucket& bucket = bucket_of(key);
        const int way = way_to_replace(bucket, key);
        if (bucket.checks[way].load(relaxed) == check_of(key)) {
            const Packed old = bucket.entries[way].load(relaxed);
            const int depth = entry.depth + (entry.was_principal ? 2 : 0);
            if (entry.bound != Bound::exact && old.age == age_ && old.depth > depth + 4) return;
            if (!entry.action) entry.action = Action::from_bits(old.action);
        }
        bucket.entries[way].store(pack(key, entry, ply), relaxed);
        bucket.checks[way].store(check_of(key), relaxed);
    }

private:
    static constexpr int ways = 3;
    static constexpr unsigned age_count = 8;
    static constexpr Score absent_evaluation = -max_evaluation - 1;
    static constexpr std::memory_order relaxed = std::memory_order_relaxed;

    struct Packed {
        std::int64_t score : 16;
        std::int64_t evaluation : 14;  // or the seal of a forced result
        std::uint64_t action : Action::bit_count;
        std::uint64_t depth : 7;  // one more than searched, so that 0 marks a free way
        std::uint64_t bound : 2;
        std::uint64_t was_principal : 1;
        std::uint64_t age : 3;
    };

    struct alignas(32) Bucket {
        std::array<std::atomic<Packed>, ways> entries;
        std::array<std::atomic<std::uint16_t>, ways> checks;
    };

    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    static std::uint16_t check_of(Key key) { return static_cast<std::uint16_t>(key); }
    Bucket& bucket_of(Key key) const {
        __extension__ using Wide = unsigned __int128;
        return buckets_[static_cast<std::size_t>(Wide{key} * size_ >> 64)];
    }

    static bool is_forced(Score score) { return score != no_score && is_decisive(score); }

    /// Sixteen bits of a key collide many times a second. That costs an evaluation little, but a
    /// mate would be false, so it carries fourteen more.
    Score seal_of(Key key) const { return static_cast<std::int16_t>((key ^ salt_) >> 16) >> 2; }

    static Score recounted(Score score, int plies) {
        if (!is_forced(score)) return score;
        return score > 0 ? std::clamp(score + plies, win_in(longest_mate), win_score)
                         : std::clamp(score - plies, -win_score, loss_in(longest_mate));
    }

    Packed pack(Key key, const HashEntry& entry, int ply) const {
        const Score evaluation =
            entry.evaluation == no_score ? absent_evaluation : entry.evaluation;
        return {recounted(entry.score, ply),
                is_forced(entry.score) ? seal_of(key) : evaluation,
                entry.action.bits(),
                static_cast<std::uint64_t>(std::min(entry.depth + 1, 127)),
                static_cast<std::uint64_t>(entry.bound),
                entry.was_principal,
                age_};
    }

    static HashEntry unpack(Packed packed, int ply) {
        const auto evaluation = static_cast<Score>(packed.evaluation);
        return {Action::from_bits(packed.action),
                recounted(static_cast<Score>(packed.score), -ply),
                evaluation == absent_evaluation || is_forced(packed.score) ? no_score : evaluation,
                static_cast<int>(packed.depth) - 1,
                static_cast<Bound>(packed.bound),
                packed.was_principal != 0};
    }

    /// The position's own way or a free one, or else the shallowest and oldest. Which it will be
    /// cannot be foreseen, so there is no branch.
    int way_to_replace(const Bucket& bucket, Key key) const {
        unsigned cheapest = ~0U;
#pragma GCC unroll 3
        for (unsigned way = 0; way < ways; ++way) {
            const Packed packed = bucket.entries[way].load(relaxed);
            const unsigned is_taken = unsigned{packed.depth != 0} &
                                      unsigned{bucket.checks[way].load(relaxed) != check_of(key)};
            const unsigned worth = packed.depth + 4 * (age_count - (age_ - packed.age) % age_count);
            cheapest = std::min(cheapest, (worth & -is_taken) * 4 + way);
        }
        return static_cast<int>(cheapest % 4);
    }

    std::unique_ptr<void, Free> memory_;
    Bucket* buckets_ = nullptr;
    std::size_t size_ = 0;
    unsigned age_ = 0;
    Key salt_ = 0;
};

}  // namespace riposte
