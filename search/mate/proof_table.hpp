// Internal: the prover's transposition table. It stores whole keys, since one collision could make
// a proof wrong.
#pragma once

#include <limits>
#include <vector>

#include "movegen/game/action.hpp"

namespace riposte {

class ProofTable {
public:
    struct Entry {
        Key key = 0;
        /// The move that decided the last search of this position.
        Action action{};
        /// The position is won within `won_in` moves, and is not won within `not_won_in`.
        std::int16_t won_in = std::numeric_limits<std::int16_t>::max();
        std::int16_t not_won_in = -1;
    };

    /// The size grows with the length of the mate, so that a short problem starts quickly.
    explicit ProofTable(int turns) : buckets_(std::size_t{1} << std::min(8 + 3 * turns, 20)) {}

    Entry find(Key key) const {
        const Bucket& bucket = buckets_[key % buckets_.size()];
        return bucket[0].key == key ? bucket[0] : bucket[1].key == key ? bucket[1] : Entry{key};
    }

    /// A bucket's first entry is depth-preferred, and its second is always replaced.
    void store(const Entry& entry) {
        Bucket& bucket = buckets_[entry.key % buckets_.size()];
        const bool is_first = bucket[0].key == entry.key || entry.not_won_in > bucket[0].not_won_in;
        if (is_first && bucket[0].key != entry.key) bucket[1] = bucket[0];
        bucket[is_first ? 0 : 1] = entry;
    }

private:
    using Bucket = std::array<Entry, 2>;

    std::vector<Bucket> buckets_;
};

}  // namespace riposte
