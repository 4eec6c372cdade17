#include "eval/chess/evaluator.hpp"
#include "eval/nnue/network_choice.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

VariantPtr variant_with_y(const std::string& betza, const std::string& parent = "chess") {
    return parse_variants("[own:" + parent + "]\ncustomPiece1 = y:" + betza).find("own");
}

Score network_score(const VariantPtr& variant, std::string_view fen,
                    const NetworkChoice& networks = {}) {
    const Game game(variant, fen);
    const NetworkPtr network = networks.for_variant(*variant);
    chess::Evaluator<PortableCpu> evaluator(chess_position(game), network.get());
    REQUIRE(evaluator.has_network());
    return evaluator.evaluate(chess_position(game), 0);
}

constexpr std::string_view y_for_knight = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RYBQKBNR w KQkq";

}  // namespace

TEST_CASE("The network ranks pieces that it has never seen by their strength") {
    Score weaker = -infinite_score;
    for (const char* const betza : {"fW", "nN", "N", "NN", "NNK", "QNN"}) {
        const Score score = network_score(variant_with_y(betza), y_for_knight);
        CHECK(score > weaker + 20);
        weaker = score;
    }
    const auto waiting = [](const std::string& betza) {
        return network_score(variant_with_y(betza, "musketeer"),
                             "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[YbL-y-lb] w KQkq");
    };
    CHECK(waiting("gQ") < -200);
    CHECK(waiting("QNN") > 200);
}

TEST_CASE("A custom piece that moves as a knight scores about as a knight") {
    const Score knight =
        network_score(builtin_variant("chess"), builtin_variant("chess")->start_fen);
    CHECK(std::abs(network_score(variant_with_y("N"), y_for_knight) - knight) < 60);
}

TEST_CASE("The user gets a note when the evaluation is weaker than usual") {
    CHECK(NetworkChoice().evaluation_note(*builtin_variant("seirawan")).empty());
    CHECK(NetworkChoice().evaluation_note(*variant_with_y("BN")).empty());
    CHECK_THAT(NetworkChoice().evaluation_note(*variant_with_y("gQ")), contains("own for Y,"));
    CHECK_THAT(NetworkChoice{false}.evaluation_note(*builtin_variant("chess")),
               contains("hand evaluation"));
    const NetworkChoice old{true, load_network(RIPOSTE_TEST_DATA "/format-1/chess.nnue")};
    CHECK_THAT(old.evaluation_note(*variant_with_y("gQ")), contains("trained with no new piece"));
}

TEST_CASE("An exchange counts the hopper that gains or loses its screen") {
    const auto wins_the_pawn = [](std::string_view fen) {
        const Game game(variant_with_y("mRcpR"), fen);
        const chess::Position& position = chess_position(game);
        return chess::Evaluator<PortableCpu>(position, nullptr)
            .see_ge(position, game.parse("d4d6"), 1);
    };
    CHECK_FALSE(wins_the_pawn("3y3k/3p4/3p4/8/3R4/8/8/K7 w"));
    CHECK(wins_the_pawn("7k/8/3p4/8/3R4/8/3y4/K7 w"));
    CHECK_FALSE(wins_the_pawn("7k/8/3p4/8/3R4/3P4/3y4/K7 w"));
}

}  // namespace riposte::test
