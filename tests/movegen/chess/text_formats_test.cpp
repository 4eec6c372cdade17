#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {

TEST_CASE("A bad FEN is refused with its cause") {
    using Row = std::array<const char*, 3>;
    const std::vector<Row> rows = {
        {"chess", "rnbqkbnr/pppppppp/8/8", "ranks 4 to 1 are missing"},
        {"chess", "8/8/8/8/8/8/4P3/4K3 w - - 0 1", "no black king"},
        {"chess", "4k3/8/8/8/8/8/8/3KK3 w - - 0 1", "2 white kings"},
        {"chess", "4k3/8/8/8/8/8/8/4RK2 w - - 0 1", "side not to move, black, is in check"},
        {"chess", "4k3/8/8/8/8/8/8/4K4 w - - 0 1", "rank 1 has 9 squares"},
        {"chess", "4k3/8/8/8/8/8/8/4K2H w - - 0 1", "'H', which is not a piece of chess"},
        {"chess", "P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn cannot stand on a8"},
        {"chess", "4k3/8/8/8/8/8/8/4K3", "side to move is missing"},
        {"chess", "4k3/8/8/8/8/8/8/4K3 x", "w or b"},
        {"chess", "4k3/8/8/8/8/8/8/4K3 w Z", "castling field"},
        {"chess", "4k3/8/8/8/8/8/8/4K3 w - e4", "en passant"},
        {"chess", "4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock"},
        {"chess", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 33", "'cc' follows"},
        {"chess", "4k3/8/8/8/8/8/8/4K3[H] w - - 0 1", "no pieces off the board"},
        {"chess960", "4k3/8/8/8/8/8/8/4K1RR w GH - 0 1", "two rooks on one wing"},
        {"seirawan", "4k3/8/8/8/8/8/8/4K3[QHE] w - - 0 1", "drawn from one pair"},
        {"seirawan", "4k3/8/8/8/8/8/8/4K3[P] w - - 0 1", "not a piece that can wait"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[CeL- w - - 0 1", "not closed"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[C-L-c-u-] w - - 0 1", "two kinds"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[C-L-l-c-] w - - 0 1", "the bracket must list"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[CaL-c-l-] w - - 0 1", "behind a1"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[CeLec-l-] w - - 0 1", "two musketeers wait behind e1"},
        {"musketeer", "4k3/8/8/8/8/8/8/R3K3[CeLac-l-] w - - 0 1", "king and a rook"},
        {"musketeer", "4k3/8/8/8/8/8/8/4K3[C?L?c?l?] w - - 0 1", "back ranks must be full"},
        {"musketeer", "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR[C?L?cal?] w - - 0 1", "out of order"},
        {"musketeer", "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR[C?c?] w - - 0 1", "black is to act"},
    };
    for (const Row& row : rows) CHECK_THROWS_WITH(game_of(row[0], row[1]), contains(row[2]));
}

TEST_CASE("FEN as other programs write it is understood") {
    CHECK(game_of("chess", "4k3/8/8/8/8/8/8/4K3 w KQkq e6 0 0").fen() ==
          "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    CHECK(game_of("chess", "4k3/8/8/8/8/8/8/R4K1R w KQ -").fen() ==
          "4k3/8/8/8/8/8/8/R4K1R w - - 0 1");
    CHECK(game_of("chess", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "d5e6").fen() ==
          "4k3/8/4P3/8/8/8/8/4K3 b - - 0 1");
    CHECK_THAT(game_of("chess960", "1r2k1r1/8/8/8/8/8/8/RR2K1R1 w KBkq -").fen(),
               contains(" GBgb "));
    CHECK_THAT(game_of("seirawan", "4k3/8/8/8/8/8/8/1N3RK1[H] w B - 0 1", "b1c3h").fen(),
               contains("/1H3RK1[] b"));
    CHECK(game_of("musketeer",
                  "*l****c*/rnbqkbnr/pppppppp/8/8/P7/2N5/1PPPPPPP/RLBQKBNR/******C* w KQkq - 1 1",
                  "a1a2")
              .fen() == "rnbqkbnr/pppppppp/8/8/P7/2N5/RPPPPPPP/1LBQKBNR[CgL-cglb] b Kkq - 2 1");
}

TEST_CASE("A Musketeer FEN without a bracket is a game under way, and says what it assumed") {
    const Game game = game_of("musketeer", "6k1/5ppp/8/8/8/8/8/R3K2H w - - 0 1");
    CHECK(game.phase() == Phase::move);
    REQUIRE(game.assumptions().size() == 1);
    CHECK_THAT(game.assumptions()[0], contains("Hawk and Cannon"));
    CHECK(game_of("musketeer", "6k1/5ppp/8/s7/8/8/8/R3K2H w - - 0 1").assumptions().empty());
}

TEST_CASE("Moves are read as people and programs write them") {
    const Game game = game_of("musketeer", "4k3/1P6/8/2p5/1P6/5N2/8/1N2K2R[CbLhc-l-] w K - 0 1");
    using Row = std::array<const char*, 2>;
    for (const Row& row : std::vector<Row>{{"Nc3/C", "b1c3"},
                                           {"Nc3", "b1c3"},
                                           {"Nb1-c3!?", "b1c3"},
                                           {"b1c3c", "b1c3"},
                                           {"Nfd2", "f3d2"},
                                           {"0-0", "e1g1"},
                                           {"O-O/L", "e1g1"},
                                           {"e1h1", "e1g1"},
                                           {"b8L", "b7b8l"},
                                           {"b8=Q+", "b7b8q"},
                                           {"bxc5", "b4c5"},
                                           {"bc5", "b4c5"}}) {
        CHECK(game.token(game.parse_san(row[0])) == row[1]);
    }
    CHECK_THROWS_WITH(game.parse_san("Nd2"), contains("ambiguous"));
    for (const char* bad : {"Nc3/L", "b1c3l", "c5", "b8", "b7b8h", "O-O-O", "", "+"}) {
        CHECK_THROWS_WITH(game.parse_san(bad), contains("not legal"));
    }
}

TEST_CASE("A bad token leaves the game as it was") {
    Game game = game_of("musketeer");
    CHECK_THROWS_WITH(game.play("e2e4"), contains("must be picked first") && contains("L C U"));
    CHECK_THROWS_WITH(game.play(std::string(musketeer_set_up) + " e2e4 e7e4"), contains("'e7e4'"));
    CHECK(game.ply_count() == 0);
}

TEST_CASE("In random games FEN, tokens and SAN make the round trip") {
    Random random(7);
    for_random_games(GENERATE("musketeer", "seirawan", "chess", "chess960", "chigorin"), 8,
                     [&](const Game& game) {
                         const Game copy(game.variant_ptr(), game.fen());
                         INFO(game.fen());
                         REQUIRE(copy.fen() == game.fen());
                         REQUIRE(chess_position(copy).key() == chess_position(game).key());
                         const std::vector<Action> actions = game.legal_actions();
                         // Castling and gating come last, and are the likeliest to go wrong.
                         for (const Action action : {random.pick(actions), actions.back()}) {
                             REQUIRE(game.parse(game.token(action)).bits() == action.bits());
                             REQUIRE(game.parse_san(game.san(action)).bits() == action.bits());
                         }
                     });
}

}  // namespace riposte::test
