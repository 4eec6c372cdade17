#include "movegen/chess/non_interacting_moves.hpp"

#include "movegen/chess/rules.hpp"
#include "movegen/game/random_position.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

/// Returns how many there are.
int check_non_interacting_moves(const Game& game) {
    using Rules = chess::Rules<PortableCpu>;
    const chess::Position& position = chess_position(game);
    ActionBuffer buffer;
    const auto partition = Rules::NonInteractingMoves(position).partition(buffer.data());
    std::vector<Action> moves = game.legal_actions();
    for (const Action action : partition.interacting) REQUIRE(std::erase(moves, action) == 1);
    REQUIRE(std::ssize(moves) == partition.non_interacting_count);
    const int after_null_move = Rules::MoveGenerator(Rules::after_null_move(position)).count();
    for (const Action move : moves) {
        if (Rules::MoveGenerator(Rules::after(position, move)).count() == after_null_move) continue;
        FAIL(game.fen() << ": " << game.token(move) << " changes the number of replies");
    }
    return static_cast<int>(moves.size());
}

}  // namespace

TEST_CASE("A non-interacting move leaves as many replies as a null move, in random games") {
    int found = 0;
    for_random_games(GENERATE("chess", "musketeer", "seirawan"), 6,
                     [&](const Game& game) { found += check_non_interacting_moves(game); });
    CHECK(found > 1000);
}

TEST_CASE(
    "A non-interacting move keeps the number of replies with custom pieces and double steps") {
    const VariantPtr variant = parse_variants(
                                   "[own:chess]\ncustomPiece1 = h:fRbN\ncustomPiece2 = e:B2lC\n"
                                   "doubleStepRegionWhite = *2 *4\ndoubleStepRegionBlack = *7 *5\n")
                                   .find("own");
    Random random(15);
    int found = 0;
    for (int board = 0; board < 400; ++board) {
        const char* const rest = board % 2 == 0 ? " w - - 0 1" : " b - - 0 1";
        found += check_non_interacting_moves(
            random_position_with(variant, "KQRBNHEPPPkrbnheppp", rest, random));
    }
    CHECK(found > 400);
}

TEST_CASE("A move that allows or prevents castling counts as interacting") {
    const auto [variant, fen] = GENERATE(table<std::string, std::string>({
        {"chess", "r3k2r/p6p/8/8/8/8/8/1R2K3 w kq - 0 1"},
        {"chess", "rN2k2r/p2ppp1p/8/8/8/8/8/4K1R1 w kq - 0 1"},
        {"chess960", "1rk5/1ppp4/8/8/8/8/8/R3K3 w b - 0 1"},
        {"chess960", "1k5r/ppp4p/8/8/8/8/8/R3K3 w h - 0 1"},
    }));
    CHECK(check_non_interacting_moves(game_of(variant, fen)) > 0);
}

}  // namespace riposte::test
