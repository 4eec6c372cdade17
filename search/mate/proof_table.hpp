// Internal: what the prover knows of positions. It keeps whole keys, since one wrong answer would
// spoil a proof.
#pragma once

#include <limits>
#include <vector>

#include "movegen/game/action.hpp"

namespace riposte {

class ProofTable {
public:
    struct Entry {
        Key key = 0;
        /// The action that settled the last question.
        Action action{};
        /// It is won within this many turns, and not within that many.
        std::int16_t won_in = std::numeric_limits<std::int16_t>::max();
        std::int16_t not_won_in = -1;
    };

    /// A short problem does not wait for a large table to be cleared.
    explicit ProofTable(int turns) : buckets_(std::size_t{1} << std::min(8 + 3 * turns, 20)) {}

    Entry find(Key key) const {
        const Bucket& bucket = buckets_[key % buckets_.size()];
        return bucket[0].key == key ? bucket[0] : bucket[1].key == key ? bucket[1] : Entry{key};
    }

    /// The first of a pair is the dearer to find again, and the second the newer.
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
