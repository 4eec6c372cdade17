// Internal: finds the games that share an opening or all their moves, and so are not independent.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace riposte {

/// Two games are related if they have either hash in common.
struct GameKeys {
    std::uint64_t opening = 0;
    std::uint64_t moves = 0;
};

struct ClusteredGame {
    /// The game's index in the input of `cluster_games`.
    std::size_t index;
    std::size_t cluster;
};

/// Puts games that are related, directly or through others, in one cluster. The result is sorted
/// by cluster.
std::vector<ClusteredGame> cluster_games(std::span<const GameKeys> games);

/// The number of games whose moves are those of an earlier game.
std::int64_t count_repeats(std::span<const GameKeys> games);

}  // namespace riposte
