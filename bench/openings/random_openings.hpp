// Internal: seeded openings: a set-up, then random plies that leave neither side lost.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// Only normal turns count as plies. Returns whether the game is still open.
bool play_random_plies(Game& game, int plies, Random& random);

/// An endless series that follows from its seed alone. Each thread needs its own copy.
class RandomOpenings {
public:
    static constexpr int default_plies = 8;
    /// How far from level a short search may find an opening, in centipawns.
    static constexpr int balance_margin = 120;

    /// Takes set-ups from `select_setups`. Only normal turns count as plies.
    RandomOpenings(VariantPtr variant, std::vector<std::string> setups, std::uint64_t seed,
                   int plies = default_plies);

    /// Any run of as many indexes as there are set-ups holds each set-up once. The game is open,
    /// and at a normal turn.
    Game make(std::uint64_t index);

private:
    int imbalance(const Game& game);

    VariantPtr variant_;
    std::vector<std::string> setups_;
    std::uint64_t seed_;
    int plies_;
    Engine engine_;
};

}  // namespace riposte::openings
