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
        std::int16_t open_for = -1;
    };

    /// A short problem does not wait for a large table to be cleared.
    explicit ProofTable(int turns) : pairs_(std::size_t{1} << std::min(8 + 3 * turns, 20)) {}

    Entry find(Key key) const {
        const Pair& pair = pairs_[key % pairs_.size()];
        return pair[0].key == key ? pair[0] : pair[1].key == key ? pair[1] : Entry{key};
    }

    /// The first of a pair is the dearer to find again, and the second the newer.
    void store(const Entry& entry) {
        Pair& pair = pairs_[entry.key % pairs_.size()];
        const bool is_first = pair[0].key == entry.key || entry.open_for > pair[0].open_for;
        if (is_first && pair[0].key != entry.key) pair[1] = pair[0];
        pair[is_first ? 0 : 1] = entry;
    }

private:
    using Pair = std::array<Entry, 2>;

    std::vector<Pair> pairs_;
};

}  // namespace riposte
