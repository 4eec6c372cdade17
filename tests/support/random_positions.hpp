// Internal: randomly placed pieces, which give many more short wins than random games do.
#pragma once

#include <algorithm>

#include "movegen/game/random_position.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {

/// A position of any variant. In Chess 2 it may be at a king-turn or inside a duel.
inline Game random_position(Random& random) {
    constexpr std::array names = {"chess", "musketeer", "seirawan", "chess2", "chess2", "chess2"};
    const std::string name = random.pick(names);
    const bool is_chess2 = name == "chess2";
    const std::string_view all_armies = "cnerkka";
    const std::string armies = {random.pick(all_armies), random.pick(all_armies)};
    const std::string_view others = "UDMAEHFS";
    const char musketeer = random.pick(others);

    std::string letters;
    for (const Color color : colors) {
        const bool has_two_kings = is_chess2 && armies[color] == 'k';
        std::string choice = has_two_kings ? "PPNBR" : "PPNBRQ";
        if (name == "musketeer") choice += {'L', musketeer};
        if (name == "seirawan") choice += "HE";
        std::string own = has_two_kings ? "KK" : "K";
        for (auto left = 2 + random.below(7); left > 0; --left) own += random.pick(choice);
        for (const char letter : own)
            letters += static_cast<char>(letter + (color == white ? 0 : 32));
    }
    std::string rest = random.below(2) == 0 ? " w - - " : " b - - ";
    rest += (random.below(8) == 0 ? std::to_string(92 + random.below(8)) : "0") + " 1";
    if (is_chess2) {
        rest += " " + armies + " " + std::to_string(random.below(5));
        rest += std::to_string(random.below(5));
    }
    Game game = random_position_with(builtin_variant(name), letters, rest, random);
    for (auto steps = is_chess2 ? random.below(4) : 0; steps > 0; --steps) {
        // Captures are what lead to duels.
        std::vector<Action> actions = game.legal_actions();
        const auto is_quiet = [&](Action action) { return game.describe(action).captured == 0; };
        if (!std::all_of(actions.begin(), actions.end(), is_quiet))
            std::erase_if(actions, is_quiet);
        game.play(random.pick(actions));
        if (game.outcome().is_over()) game.undo();
    }
    return game;
}

}  // namespace riposte::test
