#include "engine/records/epd.hpp"
#include "engine/records/variant_detection.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"
#include "search/control/search_control.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

SearchOutput search_endgame(const std::string& fen, std::string_view tokens = "") {
    return search_with(game_of(variant_name_by_form(fen), fen, tokens), within_nodes(20'000));
}

}  // namespace

TEST_CASE("Three-piece endgames are exact without files, and their lines end in mate", "[long]") {
    const std::string text = read_text_file(RIPOSTE_TEST_DATA "/endings.epd");
    for_each_epd_line(text, [](std::string_view text_line, std::size_t) {
        const EpdLine line = read_epd_line(text_line);
        CAPTURE(line.fen);
        const Game game = game_of("musketeer", line.fen);
        const int turns = std::stoi(join(line.find("mate")->operands));
        const SearchOutput found = search_with(game, within_nodes(1));
        CHECK(found.mate().value_or(0) == turns);
        if (turns == 0) CHECK(found.decision.assessment.draws == 1000);
        if (turns > 0) CHECK(turns_to_win(game, found.lines.back().actions, white) == turns);
    });
}

TEST_CASE("A custom piece mates by the shortest line against the longest defence") {
    const auto variant = std::make_shared<Variant>(*builtin_variant("chess"));
    variant->pieces.emplace_back('X', "X", "fRsRbF");
    Game game(variant, "8/8/8/3K4/8/1k6/8/6x1 b");
    int turns = search_with(game, within_nodes(1)).mate().value();
    REQUIRE(turns > 5);
    while (!game.outcome().is_over()) {
        const SearchOutput found = search_with(game, within_nodes(1));
        REQUIRE(found.mate() == (game.actor() == black ? turns-- : -turns));
        game.play(found.decision.action);
    }
    CHECK(turns == 0);
}

TEST_CASE("A mate that the fifty-move rule would draw is not called a win") {
    const std::string board = "8/8/8/4k3/8/8/8/R3K3 w - - ";
    const int plies = 2 * search_endgame(board + "0 1").mate().value() - 1;
    CHECK(search_endgame(board + std::to_string(100 - plies) + " 1").mate());
    CHECK(search_endgame(board + std::to_string(101 - plies) + " 1").decision.assessment.draws ==
          1000);
    // A pawn move resets the counter.
    const SearchOutput pushed = search_endgame("8/8/8/8/8/k7/6P1/7K w - - 98 1");
    CHECK(pushed.token.starts_with("g2"));
    CHECK(pushed.mate());
}

TEST_CASE("A position with a musketeer in reserve is not probed") {
    CHECK(search_endgame("8/8/8/4k3/8/8/8/1N2K3[DbL-d-l-] w").decision.assessment.centipawns > 500);
}

TEST_CASE("Material that cannot win scores close to a draw", "[long]") {
    const std::string fen =
        GENERATE("8/8/8/4k3/8/8/8/1N2K1N1 w",           // two knights
                 "8/8/8/4k3/8/8/8/1U2K3[U-L-u-l-] w",   // a unicorn
                 "8/p7/8/4k3/8/8/8/1U2K3[U-L-u-l-] w",  //
                 "8/8/8/3k4/8/8/8/B1B1K1B1 w",          // one square colour
                 "7k/8/7P/8/8/3B4/8/4K3 w",             // the wrong bishop
                 "4k3/8/8/p2b4/p7/8/8/1K6 b", "8/8/8/8/5k1p/2b5/8/6K1 w", "8/8/8/4k3/8/8/8/4K3 w");
    CAPTURE(fen);
    CHECK(std::abs(search_endgame(fen).decision.assessment.centipawns) < 50);
}

TEST_CASE("A bare king's capture of a promoted piece is seen at the horizon") {
    const Game game = game_of("chess", "8/8/2k1b3/8/p7/8/pK6/8 b");
    for (const int nodes : {100, 300, 1000, 3000}) {
        CAPTURE(nodes);
        CHECK(search_with(game, within_nodes(nodes)).decision.assessment.centipawns < 50);
    }
}

TEST_CASE("Material that can win is not scaled to a draw", "[long]") {
    const std::string fen = GENERATE("8/8/8/4k3/8/8/8/1N2KB2 w", "8/8/8/4k3/8/8/8/2B1KB2 w",
                                     "7k/8/7P/8/8/4B3/8/4K3 w", "r7/8/8/4k3/8/8/7K/6Q1 w");
    CAPTURE(fen);
    CHECK(search_endgame(fen).decision.assessment.centipawns > 300);
    CHECK(search_endgame("8/6k1/8/7p/6P1/3B1K1P/8/8 w").token == "g4g5");
}

TEST_CASE("Bishop and knight mate from the wrong corner", "[long]") {
    Game game = game_of("chess", "k7/8/2K5/8/3B4/2N5/8/8 w");
    Workspace workspace(4);
    while (!game.outcome().is_over()) {
        const int nodes = game.actor() == white ? 30'000 : 3000;
        game.play(search_with(game, within_nodes(nodes), workspace).decision.action);
    }
    CHECK(game.outcome().result == Result::white_wins);
}

TEST_CASE("An endgame of two weak fairy pieces is exact without tablebase files", "[long]") {
    const VariantPtr variant =
        parse_variants("[own:chess]\ncustomPiece1 = w:NZ\ncustomPiece2 = z:Z").find("own");
    // In both endgames, each piece changes square colour with every move.
    const Game won(variant, "8/8/8/4k3/8/8/8/WN2K3 w");
    const SearchOutput win = search_with(won, within_nodes(1000));
    REQUIRE(win.mate() > 10);
    CHECK(turns_to_win(won, win.lines.back().actions, white) == win.mate());

    const Game drawn(variant, "8/8/8/4k3/8/8/8/ZN2K3 w");
    CHECK(search_with(drawn, within_nodes(1000)).decision.assessment.is_known_draw);
}

TEST_CASE("Only a search with time to spare waits for a tablebase to be generated") {
    const Signals signals;
    SearchTask task = within_nodes(1);
    CHECK(SearchControl(task, white, signals).may_wait_for_tablebase());
    task.limits.clocks[white] = {Milliseconds(500), Milliseconds(10)};
    CHECK_FALSE(SearchControl(task, white, signals).may_wait_for_tablebase());
}

}  // namespace riposte::test
