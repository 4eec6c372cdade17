#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/input_file.hpp"
#include "eval/nnue/accumulators.hpp"
#include "eval/nnue/network_choice.hpp"
#include "movegen/support/bytes.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/cpu.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

Network random_network(Family family, int width = 128) {
    Network network(family, width);
    Random random(3);
    for (auto* blocks : {&network.input_weights, &network.biases, &network.output_weights}) {
        for (Network::Block& block : *blocks) {
            for (std::int16_t& value : block.values)
                value = static_cast<std::int16_t>(random.below(101) - 50);
        }
    }
    for (std::int32_t& bias : network.output_biases) bias = random.below(30000) - 20000;
    network.compute_feature_deltas();
    return network;
}

/// A slow reference implementation of the network.
Score score_from_scratch(const Network& network, const ActiveInputs& active_inputs, Color actor) {
    std::vector<Input> inputs(active_inputs.off_board_inputs.begin(),
                              active_inputs.off_board_inputs.end());
    std::erase(inputs, no_input);
    for (const Square square : squares_of(all_squares)) {
        if (active_inputs.squares[square] != no_piece)
            inputs.push_back(active_inputs.input_for(active_inputs.squares[square], square));
    }
    const int output_bucket = Network::output_bucket_of(static_cast<int>(inputs.size()));
    for (int index = 0; index < 2 * feature_count; ++index) {
        if (active_inputs.feature_values[index] != 0)
            inputs.push_back(active_inputs.input_for(active_inputs.feature_values[index], index));
    }
    std::ranges::copy(active_inputs.threats.active(), std::back_inserter(inputs));
    std::int64_t sum = 0;
    for (const Color side : {actor, ~actor}) {
        for (int unit = 0; unit < network.width(); ++unit) {
            const int block = unit / Network::block_size;
            const int lane = unit % Network::block_size;
            int value = network.biases[block].values[lane];
            for (const Input input : inputs) {
                value +=
                    network.row(input ^ active_inputs.orientation_masks[side])[block].values[lane];
            }
            value = std::clamp(value, 0, Network::hidden_scale);
            sum +=
                value * value *
                network
                    .output_weights[(2 * output_bucket + (side == actor ? 0 : 1)) * network.blocks +
                                    block]
                    .values[lane];
        }
    }
    return static_cast<Score>((sum / Network::hidden_scale + network.output_biases[output_bucket]) *
                              Network::score_per_logit /
                              (Network::hidden_scale * Network::output_scale));
}

}  // namespace

TEST_CASE("Without duels, the network sees both sides with the most stones") {
    const auto inputs_of = [](const Game& game) {
        return chess2::active_inputs_of(std::get<chess2::Position>(game.steps().back().position))
            .off_board_inputs;
    };
    const std::string fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc ";
    const auto inputs = inputs_of(Game(test::derived_from("chess2", "duels = false"), fen + "00"));
    CHECK(inputs == inputs_of(test::game_of("chess2", fen + "66")));
    CHECK(inputs != inputs_of(test::game_of("chess2", fen + "00")));
}

TEST_CASE("Incremental updates give the network's exact value at every SIMD level") {
    const VariantPtr variant = builtin_variant(GENERATE("musketeer", "seirawan", "chess2"));
    const VectorLevel level = GENERATE(from_range(vector_levels()));
    // Seven blocks exercise every loop size of every SIMD level.
    const Network network =
        random_network(variant->family, variant->name == "seirawan" ? 448 : 128);
    const chess::InputEncoder encoder(*variant);
    AccumulatorStack accumulators(network, level);
    int ply = 0;
    for_random_games(variant->name, 2, [&](const Game& game) {
        if (game.phase() != Phase::move) return;
        const auto* const other = std::get_if<chess2::Position>(&game.steps().back().position);
        const ActiveInputs active_inputs =
            other ? chess2::active_inputs_of(*other) : encoder.active_inputs(chess_position(game));
        ply = (ply + 1) % 7;
        const Score score = accumulators.evaluate(ply, active_inputs, game.actor());
        if (ply % 3 == 0)
            REQUIRE(score == score_from_scratch(network, active_inputs, game.actor()));
    });
}

TEST_CASE("A network gives the mirror image the same score") {
    const Network network = random_network(Family::chess);
    const chess::InputEncoder encoder(*builtin_variant("musketeer"));
    AccumulatorStack accumulators(network);
    const auto score = [&](const chess::Position& position) {
        return accumulators.evaluate(0, encoder.active_inputs(position), position.actor());
    };
    for_random_games("musketeer", 3, [&](const Game& game) {
        if (game.phase() == Phase::move)
            REQUIRE(score(chess_position(game)) == score(mirrored(chess_position(game))));
    });
}

TEST_CASE("The network identifies pieces by their moves") {
    for (const char* name : {"musketeer", "seirawan", "almost", "amazon", "chigorin"}) {
        CHECK(chess::InputEncoder(*builtin_variant(name)).custom_kinds() == 0);
    }
    Variant zebras = *builtin_variant("almost");
    zebras.pieces.back() = {'C', "Zebra", "Z"};
    CHECK(chess::InputEncoder(zebras).custom_kinds() == kind_bit(first_fairy));
}

TEST_CASE("Networks stored in format 1 give the scores that they always gave") {
    const auto score = [](const std::string& name, const ActiveInputs& active_inputs) {
        const Network network = read_network(read_file(RIPOSTE_TEST_DATA "/format-1/" + name));
        AccumulatorStack accumulators(network);
        return accumulators.evaluate(0, active_inputs, white);
    };
    const Game musketeer = game_of("musketeer", "", "H E H@a0 H@b9 E@c0 E@c9 e2e4 d7d5 e4d5 b8c6");
    CHECK(
        score("chess.nnue",
              chess::InputEncoder(musketeer.variant()).active_inputs(chess_position(musketeer))) ==
        -18);
    const Game armies = game_of("chess2", "", "animals empowered e2e4 d7d5 e4d5 decline e7e6");
    CHECK(score("chess2.nnue", chess2::active_inputs_of(std::get<chess2::Position>(
                                   armies.steps().back().position))) == 55);
}

// The samples never change. The release that wrote each gave these scores with its `eval` command.
TEST_CASE("A stored network of each version gives its known score to custom pieces") {
    const auto [version, expected] =
        GENERATE(table<int, Score>({{1, -202}, {2, -239}, {3, -245}, {4, 34}}));
    const std::string path = RIPOSTE_TEST_DATA "/format-" + std::to_string(version) + "/chess.nnue";
    REQUIRE(read_file(path)[8] == version);
    const VariantPtr variant =
        parse_variants("[own:chess]\ncustomPiece1 = n:mRcpR\ncustomPiece2 = b:NZ").find("own");
    const Game game(variant, "r1bqkb1r/ppp2ppp/2n5/3Pp3/8/5N2/PPPP1PPP/R1BQK2R w KQkq - 0 1");
    const NetworkPtr network = NetworkChoice{true, load_network(path)}.for_variant(*variant);
    const chess::InputEncoder encoder(*variant);
    CHECK(AccumulatorStack(*network).evaluate(0, encoder.active_inputs(chess_position(game)),
                                              white) == expected);
}

TEST_CASE("A stored Chess 2 network of each later version gives its known score") {
    const auto [version, expected] = GENERATE(table<int, Score>({{3, 81}, {4, 67}}));
    const NetworkPtr network =
        load_network(RIPOSTE_TEST_DATA "/format-" + std::to_string(version) + "/chess2.nnue");
    const Game game = game_of("chess2", "", "animals empowered e2e4 d7d5 e4d5 decline e7e6");
    const auto& position = std::get<chess2::Position>(game.steps().back().position);
    CHECK(AccumulatorStack(*network).evaluate(0, chess2::active_inputs_of(position), white) ==
          expected);
}

TEST_CASE("A network of any version is written as version 4, and keeps its fingerprint") {
    const std::string stored = read_file(RIPOSTE_TEST_DATA "/format-" +
                                         std::to_string(GENERATE(1, 2, 3, 4)) + "/chess.nnue");
    const Network network = read_network(stored);
    const std::string bytes = write_network(network);
    CHECK(bytes[8] == 4);
    CHECK(bytes.size() == 14 + 2 * 64 * (128 * 71 + 1 + 16) + 32 + 4);
    const Network reread = read_network(bytes);
    CHECK((reread.input_weights == network.input_weights));
    CHECK(network_fingerprint(reread) == checksum(stored));
}

TEST_CASE("A network file survives a round trip, and a damaged one is refused") {
    const std::string bytes = write_network(random_network(Family::chess2));
    CHECK((write_network(read_network(bytes)) == bytes));
    const auto changed = [&](std::size_t at, char value) {
        std::string copy = bytes;
        copy[at] = value;
        return copy;
    };
    CHECK_THROWS_WITH(read_network("PK"), contains("not a Riposte network"));
    CHECK_THROWS_WITH(read_network(changed(8, 5)), contains("version 5"));
    CHECK_THROWS_WITH(read_network(changed(10, 9)), contains("unknown game"));
    CHECK_THROWS_WITH(read_network(changed(12, 1)), contains("multiple of 64"));
    CHECK_THROWS_WITH(read_network(changed(101, 77)), contains("checksum"));
    CHECK_THROWS_WITH(read_network(bytes + "\n"), contains("checksum"));
    CHECK_THROWS_WITH(read_network(bytes.substr(0, 5000)), contains("ends too soon"));
}

}  // namespace riposte::test
