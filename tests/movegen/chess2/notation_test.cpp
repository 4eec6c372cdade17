#include "movegen/game/game.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::chess2 {
namespace {

using test::contains;

Game played(std::string_view fen, std::string_view tokens = "") {
    const VariantPtr variant = builtin_variant("chess2");
    Game game = fen.empty() ? Game(variant) : Game(variant, fen);
    game.play(tokens);
    return game;
}

std::string san_record(std::string_view fen, std::string_view tokens) {
    std::vector<std::string> words;
    for (const Ply& ply : played(fen, tokens).record()) words.push_back(ply.san);
    return join(words);
}

TEST_CASE("A Chess 2 game begins with the armies") {
    CHECK(played("", "classic twokings").fen() ==
          "rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1 ck 33");
    CHECK(played("", "reaper").has_standard_start());
    CHECK_FALSE(played(played("").fen()).has_standard_start());
}

TEST_CASE("A sealed army or bid is hidden from the side that must answer it") {
    const std::string duel = "classic classic e2e4 d7d5 e4d5 ";
    for (const auto& [clear, hidden] : {std::pair<std::string, std::string>{"animals", "army?"},
                                        {duel + "bid2", duel + "bid?"}}) {
        const Game told = played("", clear);
        Game untold = played("", hidden);
        CHECK(told.has_sealed_choice());
        CHECK(join(told.tokens_for_actor()) == hidden);
        CHECK(join(untold.tokens()) == hidden);
        CHECK(told.fen() == untold.fen());
        CHECK(told.view().stones == untold.view().stones);
        CHECK(told.view().armies == untold.view().armies);
        CHECK(told.legal_actions() == untold.legal_actions());

        const Action answer = untold.legal_actions().front();
        CHECK(untold.preview(std::array{answer, answer}).size() == 1);
        CHECK_THROWS_WITH(untold.play(answer), contains("in clear"));
    }
}

TEST_CASE("A Chess 2 token in the wrong phase gets an error that lists the legal ones") {
    const auto [tokens, expected] = GENERATE(table<std::string, std::string>({
        {"e2e4", "white is to pick an army, with one of classic nemesis"},
        {"classic army?", "black is to pick an army"},
        {"classic classic bid1", "white is to move"},
        {"classic classic bid?", "white is to move"},
        {"classic classic 0000", "white is to move"},
        {"twokings classic e2e4 e7e5", "white is to take a king-turn, with one of"},
        {"classic classic e2e4 d7d5 e4d5 d8d5", "with one of decline bid0 bid1 bid2"},
        {"classic classic e2e4 d7d5 e4d5 bid1 decline", "white is to answer a bid"},
        {"classic classic e2e4 d7d5 e4d5 bid1 bid?", "white is to answer a bid"},
        {"classic classic e2e4 d7d5 e4d5 bid0 bid0 bid0", "with one of gain drain"},
    }));
    CHECK_THROWS_WITH(played("", tokens), contains(expected));
}

TEST_CASE("A malformed Chess 2 FEN gets an error that says what was expected") {
    const auto [fen, expected] = GENERATE(table<std::string, std::string>({
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1", "lacks the armies (such as cc), the stones"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 33 x", "follows the eight fields"},
        {"4k3/8/8/8/8/8/4K3 w - - 0 1 cc 33", "7 of 8 ranks"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 cx 33", "two letters out of c n e r k a"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 c 33", "two letters out of"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 37", "two digits from 0 to 6"},
        {"4k3/8/8/8/8/8/8/4K3 x - - 0 1 cc 33", "w or b, or K or k"},
        {"4k3/8/8/8/8/8/8/4K3 K - - 0 1 cc 33", "only Two Kings has a king-turn"},
        {"4k3/8/8/8/8/8/8/4K3 w X - 0 1 cc 33", "made of KQkq"},
        {"4k3/8/8/8/8/8/8/4K3 w - e4 0 1 cc 33", "rank 3 or 6"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1 cc 33", "halfmove clock"},
        {"8/8/8/8/8/8/8/4K3 w - - 0 1 cc 33", "no black king"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 kc 33", "has two kings, not 1"},
        {"4k3/8/8/8/8/8/8/3KK3 w - - 0 1 ac 33", "has one king, not 2"},
        {"4k3/8/8/8/8/8/8/Q2KK3 w - - 0 1 kc 33", "has no queen"},
        {"4k3/8/8/8/8/8/8/P3K3 w - - 0 1 cc 33", "cannot stand on a1"},
        {"P3k3/8/8/8/8/8/8/4K3 w - - 0 1 nc 33", "cannot stand on a8"},
        {"8/8/8/K7/7k/8/8/8 w - - 0 1 cc 33", "both sides have crossed"},
        {"8/8/8/k7/K7/8/8/8 w - - 0 1 cc 33", "next to an enemy king"},
    }));
    CHECK_THROWS_WITH(played(fen), contains(expected));
}

TEST_CASE("A Chess 2 FEN drops stale rights, and may show a game lost in a duel") {
    CHECK(played("r3k2r/8/8/8/8/8/8/4K2R w KQkq e6 0 1 ce 33").fen() ==
          "r3k2r/8/8/8/8/8/8/4K2R w K - 0 1 ce 33");
    const Outcome outcome = played("7k/8/8/8/8/8/8/K6r b - - 0 1 cc 02").outcome();
    CHECK(outcome.result == Result::black_wins);
    CHECK(outcome.reason == "king left in check");
}

TEST_CASE("Chess 2 moves are written and read in SAN") {
    CHECK(san_record("", "classic classic e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7 bid2 bid1") ==
          "classic classic e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7+ bid2 bid1");
    CHECK(san_record("6k1/5ppp/8/8/8/8/8/R3K2R w K - 0 1 cc 33", "e1g1 g8h8 a1a8") ==
          "O-O Kh8 Ra8#");
    CHECK(san_record("4k3/8/8/8/8/8/8/2K1K3 w - - 0 1 kc 33", "e1e1 c1d2 e8e7 d2d3 0000") ==
          "Ke1~ Kcd2 Ke7 Kd3 --");
    CHECK(san_record("7k/8/8/8/8/3P4/3PP3/K7 w - - 0 1 nc 33", "d2e3 h8h7 d3d4") == "d2e3 Kh7 d4");
    CHECK(san_record("7k/8/8/8/8/1n6/p1p5/R2B3K w - - 0 1 ac 30", "a1a4 h8h7 d1c2") ==
          "Rxa4 Kh7 Bxc2");
}

TEST_CASE("A Chess 2 view shows where a tiger ends and what a duel is for") {
    Game game = played("7k/8/8/8/8/2p5/8/B6K w - - 0 1 ac 33");
    const ActionView pounce = game.describe(game.parse("a1c3"));
    CHECK(pounce.to == a1);
    CHECK(pounce.captured == bit(c3));
    game.play("a1c3");
    const DuelView duel = game.view().duel.value();
    CHECK(duel.attacker == make_piece(white, bishop));
    CHECK(duel.square == c3);
    CHECK(duel.fee == 1);
    CHECK(game.actor() == black);
}

}  // namespace
}  // namespace riposte::chess2
