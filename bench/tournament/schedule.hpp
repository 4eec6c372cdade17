// Internal: who plays whom in each game of a match.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bench/support/shard.hpp"

namespace riposte::tournament {

/// Counts from 0 over the whole match, whatever the shard. Games 2n and 2n + 1 are a pair.
using GameIndex = std::int64_t;

constexpr GameIndex partner_of(GameIndex game) { return game ^ 1; }

struct Pairing {
    /// In each round, each pairing plays one pair of games from the round's opening.
    std::int64_t round;
    /// The engines' numbers by colour. The earlier engine has White in the first of a pair.
    std::array<int, 2> engines;
};

/// How large a match is, or once was.
struct MatchSize {
    int engines;
    /// For each pairing. If it is odd, the last round has no second games.
    std::int64_t games;

    std::int64_t rounds() const { return (games + 1) / 2; }
};

class Schedule {
public:
    /// Takes the match as it was before each time that engines joined, and as it is now. A game
    /// keeps its index however the match grows.
    Schedule(const std::vector<MatchSize>& sizes, bool is_gauntlet, Shard shard);

    /// All games lie below this index.
    GameIndex end() const { return end_; }
    /// Whether it is one of this shard's games.
    bool contains(GameIndex game) const;
    std::int64_t game_count() const;
    Pairing pairing(GameIndex game) const;

private:
    /// Rounds in a row that have the same pairings. It ends where the next begins.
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
