// Internal: who plays whom in each game of a match.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bench/shard.hpp"

namespace riposte::tournament {

/// Counts from 0 over the whole match, whatever the shard. Games 2n and 2n + 1 are a pair.
using GameIndex = std::int64_t;

constexpr GameIndex partner_of(GameIndex game) { return game ^ 1; }

struct Fixture {
    /// In each round, every two engines play one pair of games from the round's opening.
    std::int64_t round;
    /// The engines' numbers by colour. The earlier engine has White in the first of a pair.
    std::array<int, 2> engines;
};

class Schedule {
public:
    /// If `games_per_pairing` is odd, the last round has no second games.
    Schedule(int engine_count, std::int64_t games_per_pairing, Shard shard);

    /// All games lie below this index.
    GameIndex end() const;
    /// Whether it is one of this shard's games.
    bool contains(GameIndex game) const;
    std::int64_t game_count() const;
    Fixture fixture(GameIndex game) const;

private:
    std::int64_t pairing_count() const { return static_cast<std::int64_t>(pairings_.size()); }

    std::vector<std::array<int, 2>> pairings_;
    std::int64_t games_per_pairing_;
    Shard shard_;
};

}  // namespace riposte::tournament
