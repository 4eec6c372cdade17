#include <cmath>
#include <numeric>
#include <sstream>

#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/quiet_position.hpp"
#include "bench/selfplay/trainer/trainer.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/nnue/accumulators.hpp"
#include "eval/nnue/network_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::selfplay {

TEST_CASE(
    "Training learns what a pawn is worth, on any number of threads, and survives quantisation") {
    const chess::InputEncoder encoder(*builtin_variant("chess"));
    const auto pawn_lead = [](const chess::Position& position) {
        return count(position.pieces(position.actor(), pawn)) -
               count(position.pieces(~position.actor(), pawn));
    };
    std::vector<train::LabelledPosition> labelled;
    test::for_random_games("chess", 6, [&](const Game& game) {
        const chess::Position& position = test::chess_position(game);
        const float logit =
            100.0F * static_cast<float>(pawn_lead(position)) / Network::score_per_logit;
        labelled.push_back(
            {encoder.active_inputs(position), position.actor(), 1 / (1 + std::exp(-logit))});
    });
    train::Samples samples;
    samples.add_game(labelled);
    std::stringstream positions;
    train::SampleStore store(positions);
    store.add_chunk(samples);
    const auto trained = [&](int epochs, int threads = 1) {
        return train::train_network(Family::chess, store, store,
                                    {.width = 64, .epochs = epochs, .threads = threads},
                                    [](const auto&) {});
    };
    CHECK((write_network(trained(2)) == write_network(trained(2, 3))));

    const Network network = trained(60);
    AccumulatorStack accumulators(network);
    double error = 0;
    double spread = 0;
    test::for_random_games("chess", 6, [&](const Game& game) {
        const chess::Position& position = test::chess_position(game);
        error +=
            std::abs(accumulators.evaluate(0, encoder.active_inputs(position), position.actor()) -
                     100 * pawn_lead(position));
        spread += std::abs(100 * pawn_lead(position));
    });
    CHECK(error < spread / 3);
}

TEST_CASE("A network learns from a king's run, but not from a capture or a check") {
    const auto learns = [](const char* variant, const std::string& fen, std::string_view best) {
        const Game game = test::game_of(variant, fen);
        return std::visit(
            [&](const auto& position) { return is_quiet_position(position, game.parse(best)); },
            game.steps().back().position);
    };
    const std::string check = "7k/7p/8/8/2p5/3K4/P7/8 w - - 0 1";
    const std::string open = "7k/7p/8/8/4p3/4K3/P7/8 w - - 0 1";
    CHECK(learns("chess2", open + " cc 33", "e3d4"));
    CHECK(learns("chess2", open + " cc 33", "a2a3"));
    CHECK_FALSE(learns("chess2", open + " cc 33", "e3e4"));
    CHECK_FALSE(learns("chess2", check + " cc 33", "d3d4"));
    CHECK(learns("chess", open, "e3d4"));
    CHECK_FALSE(learns("chess", open, "e3e4"));
    CHECK_FALSE(learns("chess", check, "d3d4"));
}

TEST_CASE("Training continues from a network, and the weights decay towards that network") {
    std::stringstream positions;
    Dataset dataset(positions);
    dataset.add(RIPOSTE_TEST_DATA "/format-1/chess2.selfplay", 0.5F);
    const auto start = std::make_shared<const Network>(*NetworkChoice{}.for_family(Family::chess2));
    std::vector<double> losses;
    const auto trained = [&](int epochs, float decay = 0) {
        return train::train_network(
            Family::chess2, dataset.training, dataset.validation,
            {.start = start, .epochs = epochs, .fine_tuning_rate = 0.005F, .weight_decay = decay},
            [&](const train::EpochReport& report) { losses.push_back(report.training_loss); });
    };
    CHECK((write_network(trained(0)) == write_network(*start)));

    const Network network = trained(10);
    CHECK(losses.back() < 0.9 * losses.front());
    const auto drift_of = [&](const Network& later) {
        const Input pawn_at_home = make_input(0, white, e2);
        int sum = 0;
        for (int unit = 0; unit < Network::block_size; ++unit) {
            sum += std::abs(later.row(pawn_at_home)->values[unit] -
                            start->row(pawn_at_home)->values[unit]);
        }
        return sum;
    };
    CHECK(2 * drift_of(trained(10, 150)) < drift_of(network));
}

TEST_CASE("A widened network starts with the same loss, and then its new units learn") {
    std::stringstream positions;
    Dataset dataset(positions);
    dataset.add(RIPOSTE_TEST_DATA "/format-1/musketeer.selfplay", 0.5F);
    const NetworkPtr start = load_network(RIPOSTE_TEST_DATA "/format-1/chess.nnue");
    const auto losses_at = [&](int width) {
        std::vector<double> losses;
        const Network network = train::train_network(
            Family::chess, dataset.training, dataset.validation,
            {.start = start, .width = width, .epochs = 6, .fine_tuning_rate = 0},
            [&](const train::EpochReport& report) { losses.push_back(report.training_loss); });
        CHECK(network.width() == width);
        return losses;
    };
    const std::vector<double> narrow = losses_at(start->width());
    const std::vector<double> wide = losses_at(start->width() + 64);
    CHECK(wide.front() == narrow.front());
    CHECK(wide.back() < 0.99 * narrow.back());
}

TEST_CASE("A sample store with several windows returns each sample once, shuffled") {
    const chess::InputEncoder encoder(*builtin_variant("chess"));
    const ActiveInputs active_inputs =
        encoder.active_inputs(test::chess_position(Game(builtin_variant("chess"))));
    std::vector<float> stored(2 * train::SampleStore::window + 5);
    std::iota(stored.begin(), stored.end(), 0.0F);
    std::stringstream positions;
    train::SampleStore store(positions);
    for (const float target : stored) {
        train::Samples chunk;
        chunk.add_game(std::array{train::LabelledPosition{active_inputs, white, target}});
        store.add_chunk(chunk);
    }
    std::vector<float> given;
    Random random(1);
    store.for_each_batch(random, [&](std::span<const train::Sequence> sequences) {
        CHECK(sequences.size() <= train::SampleStore::window);
        for (const train::Sequence& sequence : sequences)
            given.push_back(sequence.samples[0].target);
    });
    CHECK(given != stored);
    std::ranges::sort(given);
    CHECK(given == stored);

    positions.setstate(std::ios::badbit);
    CHECK_THROWS_WITH(store.for_each_batch(random, [](auto) {}), test::contains("scratch file"));
}

}  // namespace riposte::selfplay
