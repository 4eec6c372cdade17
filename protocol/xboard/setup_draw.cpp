#include "protocol/xboard/setup_draw.hpp"

#include <random>

namespace riposte::xboard {

SetupDraw::SetupDraw(const Options& options, const Settings& settings)
    : options_(options), settings_(settings) {
    reseed();
}

void SetupDraw::reseed() {
    random_ = Random(options_.seed != 0 ? options_.seed : std::random_device()());
    move_on();
}

SetupDraw::Drawn SetupDraw::draw(const VariantPtr& variant) const {
    Drawn drawn{Game(variant)};
    Random random(game_seed_);
    while (is_setup(drawn.game.phase())) {
        const Action preset = preset_army(drawn.game);
        drawn.is_by_chance |= !preset;
        drawn.game.play(preset ? preset : choose(drawn.game, random));
    }
    return drawn;
}

Action SetupDraw::preset_army(const Game& game) const {
    const auto army = settings_.armies[game.actor()];
    return game.phase() == Phase::army && army ? game.parse(army_token(*army)) : Action{};
}

Action SetupDraw::choose(const Game& game, Random& random) const {
    if (game.phase() == Phase::army && options_.army) return game.parse(army_token(*options_.army));
    return random.pick(game.legal_actions());
}

}  // namespace riposte::xboard
