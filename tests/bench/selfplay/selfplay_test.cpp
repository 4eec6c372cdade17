#include <cmath>
#include <fstream>

#include "bench/openings/random_endings.hpp"
#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/generation.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/network/accumulators.hpp"
#include "eval/train/trainer.hpp"
#include "movegen/support/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::selfplay {
namespace {

using test::contains;

std::string generated(const std::filesystem::path& folder, int games, Shard shard = {}) {
    generate({{builtin_variant("musketeer"), {}, 20}, folder, games, shard}, [](Progress) {});
    return read_file(folder / games_file_name);
}

std::vector<GameRecord> records_in(std::string_view bytes) {
    std::vector<GameRecord> records;
    RecordReader reader(bytes);
    for (GameRecord record; reader.next(record);) records.push_back(record);
    return records;
}

}  // namespace

TEST_CASE("Self-play resumes after a torn write, and shards play the same games") {
    const test::ScratchFolder scratch;
    const std::string whole = generated(scratch / "whole", 3);
    generated(scratch / "torn", 2);
    const std::filesystem::path torn = scratch / "torn" / games_file_name;
    resize_file(torn, file_size(torn) - 7);
    CHECK((generated(scratch / "torn", 3) == whole));
    const std::vector<GameRecord> second = records_in(generated(scratch / "shard", 3, {2, 2}));
    REQUIRE(second.size() == 1);
    CHECK((second[0] == records_in(whole)[1]));
}

TEST_CASE("Self-play can start from endings, and plays a won one out to a forced result") {
    const VariantPtr variant = builtin_variant(GENERATE("musketeer", "seirawan", "chess2"));
    const PlaySettings settings{.variant = variant, .nodes = 100, .ending_percent = 100};
    SelfPlayer player(settings);
    int wins = 0;
    for (int index = 0; index < 8; ++index) {
        const GameRecord record = player.play(index);
        CAPTURE(record.start_fen);
        CHECK(openings::is_ending(Game(variant, record.start_fen)));
        if (record.result == Result::draw || variant->family == Family::chess2) continue;
        ++wins;
        CHECK(is_decisive(record.actions.back().score));
    }
    CHECK((wins > 0 || variant->family == Family::chess2));
}

TEST_CASE("Damage anywhere in a stored game is noticed") {
    const std::string header = write_header({"chess", ""});
    const std::string game = write_record({7, "fen", {{Action(e2, e4), -31}}, Result::draw});
    REQUIRE(records_in(header + game).at(0).actions.at(0).score == -31);
    const std::string sound = header + game + game;
    for (std::size_t at = 0; at < game.size(); ++at) {
        std::string damaged = sound;
        damaged[header.size() + at] ^= 0x40;
        CHECK_THROWS_WITH(records_in(damaged), contains("damaged"));
    }
    CHECK_THROWS_WITH(records_in("Riposte self-play, format 3\n"), contains("version '3'"));
}

TEST_CASE("Games stored in format 1 replay") {
    for (const char* name : {"musketeer.selfplay", "chess2.selfplay"}) {
        Dataset dataset;
        dataset.add(std::filesystem::path(RIPOSTE_TEST_DATA) / "format-1" / name, 0);
        CHECK(dataset.games == 8);
        CHECK(dataset.training.size() > 100);
    }
}

TEST_CASE("Training learns what a pawn is worth, repeats exactly, and survives quantisation") {
    const chess::InputEncoder encoder(*builtin_variant("chess"));
    const auto pawn_lead = [](const chess::Position& position) {
        return count(position.pieces(position.actor(), pawn)) -
               count(position.pieces(~position.actor(), pawn));
    };
    std::vector<train::LabelledScene> labelled;
    test::for_random_games("chess", 6, [&](const Game& game) {
        const chess::Position& position = test::chess_position(game);
        const float logit =
            100.0F * static_cast<float>(pawn_lead(position)) / Network::score_per_logit;
        labelled.push_back({encoder.scene(position), position.actor(), 1 / (1 + std::exp(-logit))});
    });
    train::Samples samples;
    samples.add_game(labelled);
    const auto trained = [&](int epochs) {
        return train::train_network(Family::chess, samples, samples,
                                    {.width = 64, .epochs = epochs}, [](const auto&) {});
    };
    CHECK((write_network(trained(2)) == write_network(trained(2))));

    const Network network = trained(60);
    Accumulators accumulators(network);
    double error = 0;
    double spread = 0;
    test::for_random_games("chess", 6, [&](const Game& game) {
        const chess::Position& position = test::chess_position(game);
        accumulators.update(0, position.key(), encoder.scene(position));
        error += std::abs(accumulators.evaluate(0, position.actor()) - 100 * pawn_lead(position));
        spread += std::abs(100 * pawn_lead(position));
    });
    CHECK(error < spread / 3);
}

TEST_CASE("Training goes on from a network, and its weights decay towards that one") {
    Dataset dataset;
    dataset.add(std::filesystem::path(RIPOSTE_TEST_DATA) / "format-1" / "chess2.selfplay", 0.5F);
    const auto start = std::make_shared<const Network>(*NetworkChoice{}.for_family(Family::chess2));
    std::vector<double> losses;
    const auto trained = [&](int epochs, float decay = 0) {
        return train::train_network(
            Family::chess2, dataset.training, dataset.validation,
            {.start = start, .epochs = epochs, .weight_decay = decay},
            [&](const train::EpochReport& report) { losses.push_back(report.training_loss); });
    };
    CHECK((write_network(trained(0)) == write_network(*start)));

    const Network network = trained(10);
    CHECK(losses.back() < 0.9 * losses.front());
    const Input pawn_at_home = make_input(0, white, e2);
    const Network decayed = trained(10, 150);
    CHECK(network.row(pawn_at_home)->values != start->row(pawn_at_home)->values);
    for (int unit = 0; unit < Network::block_size; ++unit) {
        const int first = start->row(pawn_at_home)->values[unit];
        CHECK(std::abs(decayed.row(pawn_at_home)->values[unit] - first) <= 4);
    }
}

}  // namespace riposte::selfplay
