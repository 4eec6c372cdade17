#include "eval/chess2/evaluator.hpp"
#include "eval/nnue/network_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

Score chess2_hand_score(const Game& game) {
    const chess2::Position& position = chess2_position(game);
    return chess2::Evaluator<PortableCpu>(nullptr).evaluate(position, 0);
}

}  // namespace

TEST_CASE("Chess 2's evaluations are the same for the mirror image") {
    const Network* const network = NetworkChoice{GENERATE(false, true)}.for_family(Family::chess2);
    chess2::Evaluator<PortableCpu> evaluator(network);
    for_random_games("chess2", 12, [&](const Game& game) {
        if (game.phase() != Phase::move) return;
        INFO(game.fen());
        const chess2::Position& position = chess2_position(game);
        REQUIRE(evaluator.evaluate(position, 0) == evaluator.evaluate(mirrored(position), 0));
    });
}

TEST_CASE("On an open board, Chess 2's checking squares are exact") {
    const char army = GENERATE('c', 'n', 'e', 'r', 'a');
    const Game game =
        game_of("chess2", std::string("8/8/8/4k3/1R6/3P4/3N1B2/K6Q w - - 0 1 ") + army + "c 33");
    const chess2::Position& position = chess2_position(game);
    const auto squares = chess2::checking_squares<PortableCpu>(position);
    for (const Action move : game.legal_actions()) {
        const auto next = chess2::Rules<PortableCpu>::after(position, move);
        CAPTURE(army, game.token(move));
        CHECK(has(squares[position.kind_on(move.from())], move.to()) ==
              chess2::MoveGenerator<PortableCpu>(next).in_check());
    }
}

TEST_CASE("Chess 2's hand-crafted evaluation values pieces, stones and the race") {
    const auto score = [](const std::string& board, const std::string& stones = "33") {
        return chess2_hand_score(game_of("chess2", board + " w - - 0 1 cc " + stones));
    };
    const std::string level = "1n2k3/pp6/8/8/8/8/PP6/1N2K3";
    CHECK(score("1n2k3/pp6/8/8/8/8/PP6/RN2K3") > score(level) + 300);
    CHECK(score(level, "41") > score(level) + 50);
    CHECK(score("1n2k3/pp6/8/8/8/6K1/PP6/1N6") > score(level) + 100);
}

TEST_CASE("The attacks that the evaluation passes to Chess 2's generator are the generator's own") {
    for_random_games("chess2", 12, [](const Game& game) {
        if (game.phase() != Phase::move) return;
        const chess2::Position& position = chess2_position(game);
        const chess2::MoveGenerator<PortableCpu> generator(position);
        const Color them = ~position.mover();
        generator.cache_attacks(chess2::attack_maps_of<PortableCpu>(position).sides[them].attacks);
        // No move starts or ends on an enemy king.
        const Bitboard kings = position.pieces(them, king);
        REQUIRE((generator.attacked() | kings) ==
                (chess2::MoveGenerator<PortableCpu>(position).attacked() | kings));
    });
}

TEST_CASE("Chess 2's static exchange test agrees with the exchange's full value") {
    int losing = 0;
    for_random_games("chess2", 6, [&](const Game& game) {
        if (game.phase() != Phase::move) return;
        for (const Action move : game.legal_actions()) {
            const auto exchange = [&] {
                return chess2::Exchange<PortableCpu>(chess2_position(game), move);
            };
            const Score loss = exchange().opponent_gain();
            REQUIRE(exchange().is_covered_by(loss));
            if (loss == 0) continue;
            REQUIRE_FALSE(exchange().is_covered_by(loss - 1));
            ++losing;
        }
    });
    CHECK(losing > 500);
}

}  // namespace riposte::test
