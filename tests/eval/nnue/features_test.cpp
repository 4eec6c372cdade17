#include "eval/chess/features.hpp"

#include "eval/chess2/features.hpp"
#include "eval/nnue/features/extractor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

FeatureValues feature_values_of(const chess::Position& position) {
    const chess::PieceInfos piece_infos = chess::describe_pieces(position.variant());
    return extract_features<PortableCpu>(chess::AttackMaps(PortableCpu{}, position, piece_infos),
                                         position.actor());
}

FeatureValues feature_values_of(const chess2::Position& position) {
    return extract_features<PortableCpu>(chess2::attack_maps_of<PortableCpu>(position),
                                         position.mover());
}

int feature_value(const Game& game, Color color, Feature feature) {
    const FeatureValues feature_values =
        std::visit([](const auto& position) { return feature_values_of(position); },
                   game.steps().back().position);
    return feature_values[feature_count * color + static_cast<int>(feature)];
}

}  // namespace

TEST_CASE("The threat features count a fork and its cost") {
    const Game game = game_of("chess", "r3q1k1/2N5/8/8/8/8/8/7K b - - 0 1");
    CHECK(feature_value(game, black, Feature::threatened) == 2);
    // Both are defended, so each is lost for a knight.
    CHECK(feature_value(game, black, Feature::worst_loss) == (950 - 320 + 60) / 130);
    CHECK(feature_value(game, black, Feature::second_loss) == (510 - 320 + 60) / 130);
    CHECK(feature_value(game, white, Feature::threatened) == 0);
    CHECK(feature_value(game, white, Feature::undefended_pieces) == 1);
}

TEST_CASE("The king attack features distinguish the kinds of check") {
    const Game fork = game_of("chess", "q3k3/8/8/3N4/8/8/8/6K1 w - - 0 1");
    CHECK(feature_value(fork, white, Feature::safe_checks) == 2);
    CHECK(feature_value(fork, white, Feature::forking_checks) == 1);
    CHECK(feature_value(fork, white, Feature::heavy_checks) == 0);

    const Game mate = game_of("chess", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1");
    CHECK(feature_value(mate, white, Feature::contact_checks) == 2);
    CHECK(feature_value(mate, white, Feature::king_flights) == 1);
    // On g7 and g8, and on h1 and h2, but not on a1 or d4.
    CHECK(feature_value(mate, white, Feature::mating_checks) == 4);
    CHECK(feature_value(mate, white, Feature::safe_checks) == 6);

    const Game blockers = game_of("chess", "4k3/4n3/2N5/1B6/8/8/8/4R1K1 w - - 0 1");
    CHECK(feature_value(blockers, white, Feature::pins) == 1);
    CHECK(feature_value(blockers, white, Feature::discovered_checks) == 1);
}

TEST_CASE("The unstoppable pawn feature follows the rule of the square") {
    const auto unstoppable = [](const char* fen) {
        return feature_value(game_of("chess", fen), white, Feature::unstoppable_passed_pawn);
    };
    CHECK(unstoppable("8/8/8/P3k3/8/8/8/7K w - - 0 1") == 4);
    CHECK(unstoppable("8/8/8/P3k3/8/8/8/7K b - - 0 1") == 0);
    CHECK(unstoppable("8/8/8/P3k3/8/8/7n/7K w - - 0 1") == 0);
}

TEST_CASE("The threat features follow the capture rules of Chess 2") {
    const auto threatened = [](const char* armies, Color color) {
        return feature_value(
            game_of("chess2", "1k1q4/8/8/r7/8/2B3N1/8/3R3K w - - 0 1 " + std::string(armies)),
            color, Feature::threatened);
    };
    CHECK(threatened("cc 33", black) == 2);
    CHECK(threatened("cc 33", white) == 1);
    // A nemesis neither takes nor is taken, and a reaper takes anywhere but on the back rank.
    CHECK(threatened("cn 33", black) == 1);
    CHECK(threatened("cn 33", white) == 0);
    CHECK(threatened("cr 33", white) == 2);
}

TEST_CASE("The threat features allow for tigers, duels and elephants in Chess 2") {
    const auto threatened = [](const std::string& board, const char* armies_and_stones) {
        return feature_value(game_of("chess2", board + " w - - 0 1 " + armies_and_stones), black,
                             Feature::threatened);
    };
    // A tiger does not come within reach of the pawn.
    const std::string guarded = "7k/8/4p3/3n4/8/1B6/8/K7";
    CHECK(threatened(guarded, "cc 33") == 0);
    CHECK(threatened(guarded, "ac 33") == 1);
    // A rook that takes the loose knight would be outbid.
    const std::string loose = "7k/8/8/3n4/8/8/8/K2R4";
    CHECK(threatened(loose, "cc 33") == 1);
    CHECK(threatened(loose, "cc 03") == 0);
    // An elephant is safe from more than two squares away.
    CHECK(threatened("7k/8/8/3r4/8/1B6/8/K7", "ca 33") == 1);
    CHECK(threatened("7k/8/8/3r4/8/8/B7/K7", "ca 33") == 0);
}

TEST_CASE("The midline feature counts the king's safe steps to the midline") {
    const auto midline_proximity = [](const char* board) {
        return feature_value(game_of("chess2", std::string(board) + " w - - 0 1 cc 33"), white,
                             Feature::midline_proximity);
    };
    CHECK(midline_proximity("7k/8/8/8/3K4/8/P7/8") == 6);
    CHECK(midline_proximity("7k/8/8/8/8/8/P2K4/8") == 4);
    // The only way over is to take the rook.
    CHECK(midline_proximity("7k/8/8/7r/3K4/8/P7/8") == 3);
}

TEST_CASE("Swapping the colours swaps the two sides' feature values") {
    for_random_games(GENERATE("musketeer", "chess2"), 3, [](const Game& game) {
        if (game.phase() != Phase::move) return;
        CAPTURE(game.fen());
        std::visit(
            [](const auto& position) {
                FeatureValues swapped = feature_values_of(mirrored(position));
                std::rotate(swapped.begin(), swapped.begin() + feature_count, swapped.end());
                REQUIRE(feature_values_of(position) == swapped);
            },
            game.steps().back().position);
    });
}

}  // namespace riposte::test
