// Internal: chooses picks, placements and armies from the options or at random.
#pragma once

#include "movegen/support/random.hpp"
#include "protocol/xboard/features.hpp"

namespace riposte::xboard {

class AutomaticSetup {
public:
    /// Both must outlive it.
    AutomaticSetup(const Options& options, const Settings& settings);

    /// Restarts the random sequence from the option Seed.
    void reseed();

    struct Completed {
        Game game;
        bool is_random = false;
    };
    /// A game that is ready for move 1. It is the same until `next_game`, because XBoard may start
    /// a game twice and keep the first set-up.
    Completed complete(const VariantPtr& variant) const;
    void next_game() { game_seed_ = random_.next(); }

    /// The army that the option WhiteArmy or BlackArmy sets, if the actor has to pick one now.
    Action preset_army(const Game& game) const;
    /// One step of the set-up.
    Action choose(const Game& game) { return choose(game, random_); }

private:
    Action choose(const Game& game, Random& random) const;

    const Options& options_;
    const Settings& settings_;
    Random random_{0};
    std::uint64_t game_seed_ = 0;
};

}  // namespace riposte::xboard
