#include "eval/chess/evaluator.hpp"
#include "eval/nnue/network_choice.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

Score hand_score(const chess::Position& position) {
    return chess::Evaluator<PortableCpu>(position, nullptr).evaluate(position, 0);
}

/// The move's exact SEE value.
Score exchange_value(const std::string& fen, std::string_view token) {
    const Game game = game_of("musketeer", fen);
    const chess::Evaluator<PortableCpu> evaluator(chess_position(game), nullptr);
    Score value = -3000;
    while (evaluator.see_ge(chess_position(game), game.parse(token), value + 1)) ++value;
    return value;
}

Score musketeer_value(char letter) {
    const VariantPtr variant = builtin_variant("musketeer");
    return chess::piece_values(*variant)[variant->find_kind(letter).value()];
}

}  // namespace

TEST_CASE("A piece that has another's moves and more is worth more") {
    CHECK(musketeer_value('D') > musketeer_value('Q'));
    CHECK(musketeer_value('M') > musketeer_value('R'));
    CHECK(musketeer_value('A') > musketeer_value('L'));
    CHECK(musketeer_value('L') > musketeer_value('N'));
}

TEST_CASE("The evaluation gives the move generator the same attacked squares that it computes") {
    const auto agrees = [](const Game& game) {
        const chess::Position& position = chess_position(game);
        const NetworkPtr network = NetworkChoice{}.for_variant(game.variant());
        const chess::MoveGenerator<PortableCpu> generator(position);
        chess::Evaluator<PortableCpu>(position, network.get()).evaluate(position, 0, &generator);
        return generator.attacked() == chess::MoveGenerator<PortableCpu>(position).attacked() &&
               generator.count() == std::ssize(game.legal_actions());
    };
    for_random_games("musketeer", 3, [&](const Game& game) { REQUIRE(agrees(game)); });
    // The rook sees through the king, and the cannon has it as a screen.
    CHECK(agrees(game_of("chess", "4r2k/7p/8/8/4K3/8/P7/8 w - - 0 1")));
    const VariantPtr cannons = parse_variants("[own:chess]\ncustomPiece1 = c:mRcpR\n").find("own");
    CHECK(agrees(Game(cannons, "4c2k/7p/8/8/4K3/8/P7/8 w - - 0 1")));
}

TEST_CASE("A musketeer in reserve has nearly its full value") {
    const auto score = [](const std::string& bracket) {
        return hand_score(
            chess_position(game_of("musketeer", "1n2k3/pp6/8/8/8/8/PP6/1N2K3" + bracket + " w")));
    };
    CHECK(score("[DbL-d-l-]") - score("[D-L-d-l-]") == Approx(musketeer_value('D')).epsilon(0.1));
}

TEST_CASE("The hand evaluation is the same for the mirror image") {
    for_random_games(GENERATE("musketeer", "seirawan"), 6, [](const Game& game) {
        if (game.phase() != Phase::move) return;
        INFO(game.fen());
        REQUIRE(hand_score(chess_position(game)) == hand_score(mirrored(chess_position(game))));
    });
}

TEST_CASE("Static exchange evaluation follows the moves of fairy pieces") {
    const Score pawn_for_rook = musketeer_value('P') - musketeer_value('R');
    CHECK(exchange_value("7k/8/8/3p4/8/8/8/K2R4 w", "d1d5") == musketeer_value('P'));
    // A hawk defends over a piece; a leopard only within its range, and only along an open line.
    CHECK(exchange_value("3h3k/3p4/8/3p4/8/8/8/K2R4 w", "d1d5") == pawn_for_rook);
    CHECK(exchange_value("7k/5l2/8/3p4/8/8/8/K2R4 w", "d1d5") == pawn_for_rook);
    CHECK(exchange_value("6lk/8/8/3p4/8/8/8/K2R4 w", "d1d5") == musketeer_value('P'));
    // A chancellor joins in from behind the rook.
    CHECK(exchange_value("3r3k/8/8/3p4/8/8/3R4/K2M4 w", "d2d5") == musketeer_value('P'));
    CHECK(exchange_value("1n5k/8/8/8/8/8/8/KR6[D-L-dbl-] w", "b1b8") ==
          musketeer_value('N') + musketeer_value('D'));
}

}  // namespace riposte::test
