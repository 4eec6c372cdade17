// Internal: the picks, placements and armies that options or chance decide, with nobody to ask.
#pragma once

#include "movegen/support/random.hpp"
#include "protocol/xboard/features.hpp"

namespace riposte::xboard {

class AutomaticSetup {
public:
    /// Both must outlive it.
    AutomaticSetup(const Options& options, const Settings& settings);

    /// Starts afresh from the option Seed.
    void reseed();

    struct Completed {
        Game game;
        bool is_random = false;
    };
    /// A game that is ready for move 1. XBoard may begin a game twice and keep the first set-up, so
    /// it is the same one until `move_on`.
    Completed complete(const VariantPtr& variant) const;
    void next_game() { game_seed_ = random_.next(); }

    /// The army that WhiteArmy or BlackArmy gives the actor, if it is to pick one.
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
