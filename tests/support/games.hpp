// Internal: games for tests.
#pragma once

#include <string>

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"
#include "movegen/variants/variant_file.hpp"

namespace riposte::test {

/// The six plies that put a cannon behind b and a leopard behind g.
inline constexpr std::string_view musketeer_set_up = "C L C@b0 C@b9 L@g0 L@g9";

/// An empty FEN is the start position.
inline Game game_of(std::string_view variant, std::string_view fen = "",
                    std::string_view tokens = "") {
    Game game = fen.empty() ? Game(builtin_variant(variant)) : Game(builtin_variant(variant), fen);
    game.play(tokens);
    return game;
}

/// The variant that these lines of a variant file derive from `parent`.
inline VariantPtr derived_from(std::string_view parent, std::string_view lines) {
    return parse_variants("[own:" + std::string(parent) + "]\n" + std::string(lines)).find("own");
}

/// Calls `check` at every step of a few seeded random games.
template <class Check>
void for_random_games(std::string_view variant, int games, Check check) {
    constexpr std::size_t longest = 120;
    Random random(2026);
    for (int i = 0; i < games; ++i) {
        for (Game game = game_of(variant); game.ply_count() < longest && !game.outcome().is_over();
             game.play(random.pick(game.legal_actions()))) {
            check(game);
        }
    }
}

}  // namespace riposte::test
