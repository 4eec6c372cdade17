#include "eval/chess2/king_race.hpp"

#include "movegen/game/random_position.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {

TEST_CASE("Each result of the king race follows from the results after its legal moves") {
    Random random(21);
    int draws = 0;
    for (int i = 0; i < 1000; ++i) {
        const char* const rest = i % 2 == 0 ? " w - - 0 1 kk 33" : " b - - 0 1 kk 33";
        const Game game = random_position_with(builtin_variant("chess2"), "KKkk", rest, random);
        const chess2::Position& position = chess2_position(game);
        CAPTURE(game.fen());
        REQUIRE(chess2::KingRace::covers(position));
        const int turns = chess2::KingRace::solution().turns_to_end(position);
        std::vector<Action> actions = game.legal_actions();
        REQUIRE(chess2::KingRace::solution().keep_best(position, actions) == turns);
        draws += int{turns == 0};
    }
    CHECK(draws > 100);
}

}  // namespace riposte::test
