// Internal: seeded random openings: a set-up, then random plies that keep its balance.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// After this many random openings that all end the game, there is taken to be no other.
inline constexpr int max_opening_tries = 1000;

/// The score of a search of `game`. A forced result counts as `max_evaluation`.
Score score_for_white(const Game& game, const Decision& decision);

/// Only normal turns count as plies. Returns false if the game has ended.
bool play_random_plies(Game& game, int plies, Random& random);

/// An unlimited series of openings that depends only on the seed. Not thread-safe.
class RandomOpenings {
public:
    static constexpr int default_plies = 8;
    /// How far an opening's score may be from that of the start position, in centipawns.
    static constexpr int balance_margin = 120;

    /// `setups` are names from `select_setups`. Only normal turns count as plies.
    RandomOpenings(VariantPtr variant, std::vector<std::string> setups, std::uint64_t seed,
                   int plies = default_plies);

    /// Consecutive indexes cycle through the set-ups. The game is not over, and is at a normal
    /// turn.
    Game make(std::uint64_t index);

private:
    Score score(const Game& game);

    VariantPtr variant_;
    std::vector<std::string> setups_;
    std::uint64_t seed_;
    int plies_;
    Engine engine_;
};

}  // namespace riposte::openings
