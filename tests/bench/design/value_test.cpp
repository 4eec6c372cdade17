#include <cmath>
#include <set>
#include <sstream>

#include "bench/design/value/estimator.hpp"
#include "bench/design/value/trial.hpp"
#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/generation.hpp"
#include "bench/selfplay/trainer/trainer.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/game/fen_fields.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::value {
namespace {

using test::contains;

/// A random result, given the piece's true value and half a logit for each pawn of lead.
Result simulated_result(const Game& start, double true_value, Random& random) {
    double lead = 0;
    for (const Piece occupant : start.view().squares) {
        if (occupant == no_piece) continue;
        lead +=
            (color_of(occupant) == white ? 1 : -1) *
            (kind_of(occupant) == tested_kind ? true_value : classical_values[kind_of(occupant)]);
    }
    return win_for(random.unit() < 1 / (1 + std::exp(-lead / 2)) ? white : black);
}

}  // namespace

TEST_CASE("A piece's value is estimated correctly even if the initial estimate is wrong") {
    const VariantPtr trial = trial_variant("R");
    const double true_value = GENERATE(3.0, 6.5);
    Random random(1);
    ValueEstimator estimator(trial);
    std::set<std::string> starts;
    for (int game = 0; game < 600; ++game) {
        const Game start = trial_start(trial, random);
        starts.insert(start.fen());
        estimator.add({game, start.fen(), {}, simulated_result(start, true_value, random)});
    }
    CHECK(starts.size() > 590);
    const Estimate found = estimator.estimate().value();
    CHECK(std::abs(found.value - true_value) < found.error * 1.5);
    CHECK(found.error < 0.7);
}

TEST_CASE("In a trial only the owner gives up material, and nothing hangs") {
    const VariantPtr trial = trial_variant(GENERATE("F", "WD", "BN"));
    Random random(1);
    for (int game = 0; game < 60; ++game) {
        const Game start = trial_start(trial, random);
        CAPTURE(start.fen());
        const auto pieces = [&](Color color, Kind kind) {
            return find_pieces(start.view().squares, make_piece(color, kind));
        };
        const Color owner = pieces(white, tested_kind) != 0 ? white : black;
        for (const Kind kind : {pawn, knight, bishop, rook, queen}) {
            CHECK(count(pieces(owner, kind)) <= count(pieces(~owner, kind)));
        }
        for (const Action action : start.legal_actions()) {
            REQUIRE(start.describe(action).captured == 0);
        }
        if (trial->pieces[tested_kind].betza != "F") continue;
        CHECK(count(pieces(owner, tested_kind) & 0x55AA55AA55AA55AA) == 1);
    }
}

TEST_CASE("The value report says whether a piece can mate and what it trades for") {
    CHECK_THAT(ValueEstimator(trial_variant("R")).mating_power(),
               contains("100% of positions, within 16"));
    CHECK_THAT(ValueEstimator(trial_variant("mRcpR")).mating_power(), contains("cannot force"));
    CHECK(trade_text({6.2, 0.3}) == "It trades evenly for two minor pieces, or a rook and a pawn.");
    CHECK(trade_text({1.05, 0.1}) == "It trades evenly for a pawn.");
    CHECK(trade_text({6.2, 0.1}) == "The nearest trade is for two minor pieces, which counts 6.");
    CHECK(trade_text({40, 2}).starts_with("The nearest trade is for two queens and three pawns"));
    for (const Estimate weak : {Estimate{0.83, 0.18}, Estimate{0.52, 0.27}, Estimate{-0.2, 3}}) {
        CHECK(trade_text(weak) == "The nearest trade is for a pawn, which counts 1.");
    }
    CHECK_THROWS_WITH(trial_variant("N\ncastling = false"), contains("Betza"));
}

TEST_CASE("Training for custom pieces lowers their loss and changes no other weights") {
    const test::ScratchFolder scratch;
    for (const char* const betza : {"gQ", "mNcR"}) {
        const VariantPtr trial = trial_variant(betza);
        selfplay::generate({.play = {.variant = trial,
                                     .nodes = 10,
                                     .make_start = std::bind_front(trial_start, trial)},
                            .folder = scratch / "games" / betza,
                            .games = 2},
                           [](selfplay::Progress) {});
    }
    std::stringstream positions;
    selfplay::Dataset dataset(positions);
    dataset.add(scratch / "games", 1);
    REQUIRE(dataset.custom_pieces.size() == 2);
    const NetworkPtr start = load_network(RIPOSTE_TEST_DATA "/format-1/chess.nnue");
    std::vector<double> losses;
    Network trained = train::train_network(
        Family::chess, dataset.training, dataset.training,
        {.start = start,
         .width = start->width(),
         .epochs = 3,
         .fine_tuning_rate = 0.005F,
         .is_for_custom_pieces_only = true,
         .recipes = dataset.recipes()},
        [&](const train::EpochReport& report) { losses.push_back(report.validation_loss); });
    CHECK(losses.back() < losses.front());
    CHECK(trained.has_weights(InputGroup::attributes));
    trained.clear_attributes();
    CHECK((write_network(trained) == write_network(*start)));
}

}  // namespace riposte::value
