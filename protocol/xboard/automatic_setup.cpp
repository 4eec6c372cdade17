#include "protocol/xboard/automatic_setup.hpp"

#include <random>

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
    const auto army = settings_.armies[game.actor()];
    return game.phase() == Phase::army && army ? game.parse(army_token(*army)) : Action{};
}

Action AutomaticSetup::choose(const Game& game, Random& random) const {
    if (game.phase() == Phase::army && options_.army) return game.parse(army_token(*options_.army));
    return random.pick(game.legal_actions());
}

}  // namespace riposte::xboard
