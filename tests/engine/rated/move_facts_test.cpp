#include "engine/rated/move_facts.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::rated {
namespace {

using test::game_of;

PositionFacts facts_with(const Game& game, std::string_view token) {
    PvLine line;
    line.actions = {game.parse(token)};
    return gather_facts(game, {}, {line});
}

MoveFacts facts_of(const Game& game, std::string_view token) {
    return facts_with(game, token).moves.front();
}

TEST_CASE("The facts of a move say what it wins and what it leaves hanging") {
    const Game game = game_of("chess", "", "e2e4 e7e5 d1h5 g8f6");
    const PositionFacts facts = facts_with(game, "h5e5");
    CHECK(facts.now.enemy_threat.to == h5);
    CHECK(facts.enemy_last_move.value_or(ActionView{}).to == f6);
    CHECK(facts.own_last_move.value_or(ActionView{}).to == h5);
    const MoveFacts& capture = facts.moves.front();
    CHECK(capture.see_if_unmoved == 950);
    CHECK(capture.see == 100);
    CHECK(capture.after.is_check);

    CHECK(facts_of(game, "h5f7").see == -850);
    CHECK(facts_of(game, "h5f7").after.enemy_threat.to == f7);
    CHECK(facts_of(game, "a2a3").after.enemy_threat.gain == 950);
    CHECK(facts_of(game, "a2a3").earlier_see == 0);
    CHECK_FALSE(facts_of(game, "h5h4").earlier_see);
}

TEST_CASE("The facts of a move include its pins and its threats") {
    const Game game = game_of("chess", "4k3/3n4/8/8/8/8/8/4KB2 w - - 0 1");
    CHECK(facts_of(game, "f1b5").activity_after.has_pin);
    CHECK_FALSE(facts_of(game, "f1h3").activity_after.has_pin);
    const Game fork = game_of("chess", "r3q3/7k/8/1N6/8/8/8/6K1 w - - 0 1");
    CHECK(facts_of(fork, "b5c7").activity_after.targets == (bit(a8) | bit(e8)));
    CHECK(facts_of(fork, "b5c7").after.own_threat.to == e8);
}

TEST_CASE("In Chess 2, a king that is about to invade is a threat") {
    const Game game = game_of("chess2", "7k/p7/8/8/8/1K6/7P/8 w - - 0 1 cc 33");
    CHECK(facts_of(game, "b3b4").after.is_check);
    CHECK_FALSE(facts_of(game, "b3b2").after.is_check);
}

}  // namespace
}  // namespace riposte::rated
