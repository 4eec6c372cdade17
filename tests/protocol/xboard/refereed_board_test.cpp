#include <fmt/format.h>

#include <algorithm>

#include "engine/records/variant_detection.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/board/refereed_board.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::xboard {
namespace {

RefereedBoard board_at(std::string_view fen) {
    return RefereedBoard(Game(builtin_variant(variant_name_by_form(fen)), fen));
}

/// The GUI moves of some `move` lines.
std::string gui_moves_in(const Lines& lines) {
    std::vector<std::string> gui_moves;
    for (const std::string& line : lines) gui_moves.push_back(line.substr(line.find(' ') + 1));
    return join(gui_moves);
}

std::string announced(std::string_view fen, std::string_view tokens) {
    RefereedBoard board = board_at(fen);
    std::vector<std::string> bursts;
    for (const std::string_view token : split_words(tokens)) {
        bursts.push_back(gui_moves_in(board.announce(board.game().parse(token))));
    }
    return join(bursts, " | ");
}

/// The pieces alone: a square of a ledge looks dark or light according to its past.
std::string pieces_of(GuiBoard gui_board) {
    std::replace(gui_board.gui_squares.begin(), gui_board.gui_squares.end(), GuiBoard::dark,
                 GuiBoard::empty);
    return gui_board.rows();
}

TEST_CASE("GUI moves are read as XBoard relays them") {
    const auto read = [](std::string_view text) { return parse_gui_move(text).value().text(); };
    CHECK(read("@@@@") == "@@@@");
    CHECK(read("b7a8S") == "b7a8s");
    CHECK(read("d3c4,c4d3") == "d3xc4-d3");
    CHECK(read("h2h3,h3h4,h4h5") == "h2xh4-h5");
    // Mistaken for castling, with a second leg that may end off the board.
    CHECK(read("d7d7,c8e7") == "d7xc8-d7");
    CHECK(read("a9a9,b9`9") == "a9xb9-a9");
    for (const char* const text : {"", "e2", "e2e", "i2i4", "e2e4,", "e2e4,e4", "e2x", "O-O"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_gui_move(text));
    }
}

TEST_CASE("Musketeer's gates are shown by fix-ups") {
    const std::string fen = "r3k1n1/8/8/8/8/8/8/1N2K1R1[HbU-hgua] w q - 0 1";
    CHECK(announced(fen, "b1c3") == "b1c3 @@@@ b0b1");
    CHECK(announced(fen, "e1e2 e8c8") == "e1e2 | e8c8 @@@@ a9a8");
    CHECK(announced(fen, "g1g8") == "g1g8 a9xg9-a9 @@@@");
}

TEST_CASE("The special moves of Chess 2 are shown by fix-ups") {
    SECTION("a tiger stays where it is") {
        CHECK(announced("4k3/8/8/8/2n5/3B4/8/4K3 w - - 0 1 ac 30", "d3c4") == "d3xc4-d3");
    }
    SECTION("a rampage leaves the victims beyond a lost duel") {
        const std::string fen = "4k3/8/8/7n/7r/7r/7R/4K3 w - - 0 1 ac 03";
        CHECK(announced(fen, "h2h5 bid1") == "h2h3 | c9xb9-c9 h0xh3-h0 c9b9 @@@@");
        CHECK(announced(fen, "h2h5 decline decline decline").ends_with("| c9xe9-c9 h3xh4-h5"));
    }
    SECTION("a whirlwind is followed by a king-turn") {
        CHECK(announced("4k3/8/8/8/3p4/3PKp2/8/K7 w - - 0 1 kc 33", "e3e3 0000") ==
              "e3xa0-e3 c9xd4xf3-c9 c0xd3-e0 @@@@ | @@@@");
    }
}

TEST_CASE("Castling that XBoard cannot make is a signal and then fix-ups") {
    const std::string parent = GENERATE("chess2", "musketeer");
    const VariantPtr variant = test::derived_from(parent, "shuffle = true");
    int castlings = 0;
    for (const char* const rank : {"RK5R", "1RK4R", "2RK3R", "R3KR2", "R3K1R1", "R4KR1", "R5KR"}) {
        const std::string fen = parent == "chess2"
                                    ? fmt::format("4k3/8/8/8/8/8/8/{} w KQ - 0 1 cc 33", rank)
                                    : fmt::format("4k3/8/8/8/8/8/8/{}[H-U-h-u-] w KQ - 0 1", rank);
        const Game game(variant, fen);
        for (const Action action : game.legal_actions()) {
            if (!action.is_castling()) continue;
            ++castlings;
            CAPTURE(fen, game.token(action));
            RefereedBoard sender(game);
            RefereedBoard receiver(game);
            for (const std::string& line : sender.announce(action)) {
                REQUIRE(receiver.receive(line.substr(line.find(' ') + 1)));
            }
            CHECK(receiver.game().actions() == std::vector{action});
            CHECK(pieces_of(receiver.gui_board()) == pieces_of(gui_board_of(receiver.game())));
            CHECK(receiver.side_to_move() == black);
        }
    }
    CHECK(castlings == 14);
}

TEST_CASE("A human's pawn is promoted after it has moved") {
    RefereedBoard board = board_at("7k/1P6/8/8/8/8/8/4K3[H-U-h-u-] w - - 0 1");
    REQUIRE(board.receive("b7b8"));
    CHECK(gui_moves_in(board.sync_gui()) == "@@@@");
    CHECK(board.dialog_choices().size() == 6);
    const Lines lines = board.announce(board.game().parse("b7b8u"));
    CHECK(board.gui_board().rows() == "********/1U5k/8/8/8/8/8/8/4K3/********");

    RefereedBoard replay = board_at(board.game().start_fen());
    for (const std::string& gui_move :
         {std::string("b7b8"), std::string("@@@@"), gui_moves_in(lines)}) {
        REQUIRE(replay.receive(gui_move));
    }
    CHECK(replay.game().fen() == board.game().fen());
}

TEST_CASE("A lifted piece highlights its targets") {
    RefereedBoard board = board_at("4k3/8/8/8/8/3p4/8/K3K3 w - - 0 1 kc 33");
    CHECK(board.lift("e1", true) == Lines{"highlight 8/8/8/8/8/8/8/3Y1Y2/3Y1Y2/C7"});
    CHECK(board.put("a0").empty());
    CHECK(board.lift("a0", true) == Lines{"highlight 8/8/8/8/8/8/8/8/4Y3/8"});
    CHECK(board.lift("e1", false) == Lines{"highlight 8/8/8/8/8/8/8/8/8/8"});
    CHECK_THAT(board.put("e5").at(0), test::contains("-xlegal"));
    CHECK_THAT(board.lift("e5", true).at(0), test::contains("-xlegal"));
}

TEST_CASE("A position from XBoard can take back a pass") {
    RefereedBoard board = board_at("4k3/8/8/8/8/8/8/1N2K3[HbU-h-u-] w - - 0 1");
    board.announce(board.game().parse("b1c3"));
    board.set_position("********/4k3/8/8/8/8/2N5/8/4K3/*H****** w - - 0 2");
    CHECK(board.ply_count() == 2);
    CHECK(board.receive("b0b1"));
    CHECK(board.game().fen() == "4k3/8/8/8/8/2N5/8/1H2K3[H-U-h-u-] b - - 1 1");
}

TEST_CASE("A position from XBoard is checked") {
    const auto read = [](std::string_view rows) {
        return game_from_gui_fen(builtin_variant("chess2"), std::string(rows) + " w - e8 0 1")
            .fen();
    };
    CHECK(read("7c/4k3/8/8/3Pp3/8/8/8/E3K3/5U2") == "4k3/8/8/3Pp3/8/8/8/R3K3 w - e6 0 1 ac 60");
    CHECK_THROWS_WITH(read("8/4k3/8/8/8/8/8/8/4K3/5U2"), test::contains("black needs one stone"));
    CHECK_THROWS_WITH(read("7c/4k3/8/8/8/8/8/8/R3K3/5U2"), test::contains("a1 is not of the"));
}

TEST_CASE("Two boards follow each other through random games") {
    const char* const name = GENERATE("musketeer", "chess2");
    const VariantPtr variant = builtin_variant(name);
    Random random(5);
    for (int round = 0; round < 24; ++round) {
        Game start(variant);
        while (is_setup(start.phase())) start.play(random.pick(start.legal_actions()));
        RefereedBoard speaker(start);
        RefereedBoard listener(game_from_gui_fen(variant, gui_fen(start)));
        while (speaker.ply_count() < 250 && !speaker.game().outcome().is_over()) {
            const Action action = random.pick(speaker.game().legal_actions());
            CAPTURE(speaker.game().fen(), speaker.game().token(action));
            for (const std::string& line : speaker.announce(action)) {
                REQUIRE(listener.receive(gui_moves_in({line})));
            }
            const Game& game = speaker.game();
            REQUIRE(listener.game().ply_count() + start.ply_count() == game.ply_count());
            REQUIRE(listener.gui_board().gui_squares == speaker.gui_board().gui_squares);
            if (is_duel(game.phase()) || game.outcome().is_over()) continue;
            REQUIRE(pieces_of(speaker.gui_board()) == pieces_of(gui_board_of(game)));
            REQUIRE(pieces_of(listener.gui_board()) == pieces_of(gui_board_of(listener.game())));
            REQUIRE(speaker.side_to_move() == game.actor());
        }
        while (speaker.ply_count() > 0) speaker.undo();
        CHECK(speaker.game().fen() == start.fen());
    }
}

}  // namespace
}  // namespace riposte::xboard
