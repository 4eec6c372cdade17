// Internal: who plays whom in each game of a match.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bench/support/shard.hpp"

namespace riposte::tournament {

/// A game's index in the whole match, counted from 0 across all shards. Games 2n and 2n + 1 are a
/// pair.
using GameIndex = std::int64_t;

constexpr GameIndex partner_of(GameIndex game) { return game ^ 1; }

struct Pairing {
    /// In each round, every two opponents play one pair of games from that round's opening.
    std::int64_t round;
    /// Engine indexes by colour. The lower index has White in the first game of a pair.
    std::array<int, 2> engines;
};

/// The size of a match, now or before it was extended.
struct MatchSize {
    int engines;
    /// Games between every two opponents. If it is odd, the last round has no second games.
    std::int64_t games;

    std::int64_t rounds() const { return (games + 1) / 2; }
};

class Schedule {
public:
    /// `sizes` has the size before each addition of engines, and then the current size. A game
    /// keeps its index when the match is extended.
    Schedule(const std::vector<MatchSize>& sizes, bool is_gauntlet, Shard shard);

    /// One past the highest game index.
    GameIndex end() const { return end_; }
    /// Whether the game belongs to this shard.
    bool contains(GameIndex game) const;
    std::int64_t game_count() const;
    Pairing pairing(GameIndex game) const;

private:
    /// Consecutive rounds with the same opponents. A block ends where the next one begins.
    struct Block {
        GameIndex first_game;
        std::int64_t first_round;
        std::vector<std::array<int, 2>> engine_pairs = {};
    };

    std::vector<Block> blocks_;
    GameIndex end_ = 0;
    std::int64_t games_per_pairing_;
    Shard shard_;
};

}  // namespace riposte::tournament
