#include "protocol/xboard/automatic_setup.hpp"

#include <random>

#include "engine/setup_strategy.hpp"

namespace riposte::xboard {

AutomaticSetup::AutomaticSetup(const Options& options, const Settings& settings)
    : options_(options), settings_(settings) {
    reseed();
}

void AutomaticSetup::reseed() {
    random_ = Random(options_.seed != 0 ? options_.seed : std::random_device()());
    next_game();
}

AutomaticSetup::Completed AutomaticSetup::complete(const VariantPtr& variant) const {
    Completed completed{Game(variant)};
    Random random(game_seed_);
    while (is_setup(completed.game.phase())) {
        const Action preset = preset_army(completed.game);
        completed.is_random |= !preset;
        completed.game.play(preset ? preset : choose(completed.game, random));
    }
    return completed;
}

Action AutomaticSetup::preset_army(const Game& game) const {
    return preferred_army(game, settings_.armies[game.actor()]);
}

Action AutomaticSetup::choose(const Game& game, Random& random) const {
    if (const Action army = preferred_army(game, options_.army)) return army;
    return random.pick(game.legal_actions());
}

}  // namespace riposte::xboard
