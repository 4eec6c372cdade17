// Internal: the memory that outlasts one search.
#pragma once

#include <memory>
#include <vector>

#include "movegen/support/random.hpp"
#include "search/hash_table.hpp"
#include "search/history.hpp"

namespace riposte {

/// An action and its place in the order, in one integer that compares by the latter.
using RankedAction = std::int64_t;

struct ThreadMemory {
    History history;
    /// For each ply. The odd length keeps their starts out of one cache set.
    std::array<std::array<RankedAction, max_actions + 72>, max_ply> action_lists;
};

struct Workspace {
    explicit Workspace(std::size_t hash_megabytes, std::uint64_t seed = 1);

    void set_thread_count(std::size_t count);
    /// Forgets all that earlier searches learned.
    void clear();

    HashTable table;
    std::vector<std::unique_ptr<ThreadMemory>> threads;
    /// For every choice that is left to chance.
    Random random;
};

}  // namespace riposte
