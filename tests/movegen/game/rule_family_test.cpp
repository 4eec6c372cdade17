#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {

TEST_CASE("Every built-in variant's traits agree with its start position") {
    const VariantPtr variant = builtin_variant(GENERATE(from_range(VariantCatalog().names())));
    const VariantTraits traits = variant->traits();
    Game game(variant);
    CAPTURE(variant->name);
    CHECK(std::ranges::count(game.fen(), ' ') + 1 == traits.fen_fields);
    CHECK(game.setup().empty());
    CHECK(is_setup(game.phase()) == !traits.setup.options.empty());
    if (is_setup(game.phase())) {
        CHECK(game.legal_actions().size() == traits.setup.options.size());
        const SetupOption& first = traits.setup.options.back();
        const SetupOption& second = traits.setup.options.front();
        game.play(first.token + ' ' + second.token);
        CHECK(game.setup() == std::string{first.letter, second.letter});
    }
    CHECK(game.view().waiting.empty() == !traits.has_reserves());
}

TEST_CASE("A position survives the round trip through an editor's draft") {
    for_random_games(
        GENERATE("chess", "chess960", "seirawan", "musketeer", "chess2"), 4, [](const Game& game) {
            if (is_setup(game.phase()) || is_duel(game.phase())) return;
            REQUIRE(Game::from_draft(game.variant_ptr(), game.draft()).fen() == game.fen());
        });
}

TEST_CASE("A draft may not claim a right that its pieces cannot have") {
    const auto error_with = [](std::string_view name, auto change) {
        PositionDraft draft = game_of(name).draft();
        change(draft);
        return Game::from_draft(builtin_variant(name), draft);
    };
    CHECK_THROWS_WITH(error_with("chess", [](PositionDraft& d) { d.squares[h1] = no_piece; }),
                      contains("no castling with h1"));
    CHECK_THROWS_WITH(error_with("chess", [](PositionDraft& d) { d.en_passant_file = 3; }),
                      contains("en passant on d6"));
    CHECK_THROWS_WITH(error_with("chess", [](PositionDraft& d) { d.is_king_turn = true; }),
                      "chess has no king-turn");
    CHECK_THROWS_WITH(error_with("chess", [](PositionDraft& d) { d.squares[e8] = no_piece; }),
                      "there is no black king");
    CHECK_THROWS_WITH(error_with("chess2",
                                 [](PositionDraft& d) {
                                     d.armies = {Army::animals, Army::classic};
                                 }),
                      contains("in the Classic army"));
    CHECK_THROWS_WITH(
        error_with("musketeer", [](PositionDraft& d) { d.reserves[1] = d.reserves[0]; }),
        contains("must be different"));
}

}  // namespace riposte::test
