#include "bench/human/model_fit.hpp"

#include "engine/rated/move_model.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte::human {
namespace {

constexpr int liked_feature = 7;

/// Of two moves, the one with `liked_feature` is played four times in five.
std::vector<Sample> biased_samples(std::size_t count, Random& random) {
    std::vector<Sample> samples(count, Sample{std::vector<PackedFeatures>(2)});
    for (Sample& sample : samples) {
        const std::size_t liked = random.below(2);
        sample.moves[liked][liked_feature] = static_cast<std::int8_t>(feature_scale);
        sample.played = random.unit() < 0.8 ? liked : 1 - liked;
    }
    return samples;
}

TEST_CASE("The fitted weights give the engine's model the odds of the samples") {
    Random random(1);
    const std::vector<Sample> training = biased_samples(2000, random);
    EpochReport last{};
    const std::vector<float> weights = fit_model(training, biased_samples(500, random), 2,
                                                 [&](const EpochReport& report) { last = report; });
    CHECK(last.held_out.top_move_share == Approx(0.8).margin(0.05));
    CHECK(last.held_out.log_loss == Approx(0.5).margin(0.06));
    REQUIRE(weights.size() == rated::built_in_weights().size());
    std::vector<rated::DescribedMove> moves(2);
    moves[0].features[liked_feature] = 1;
    CHECK(rated::move_probabilities(moves, weights)[0] == Approx(0.8).margin(0.04));
}

TEST_CASE("Only a rated player's real choices become samples") {
    const auto samples_in = [](const std::string& tags) {
        // Black's second move is forced.
        return samples_of(pgn::read(tags + "\n1. e4 f6 2. Qh5+ g6 3. Qe2 *").front(), {}, 1);
    };
    CHECK(samples_in("[WhiteElo \"1500\"]\n[BlackElo \"1400\"]").size() == 4);
    CHECK(samples_in("[WhiteElo \"?\"]\n[BlackElo \"1400\"]").size() == 1);
    CHECK(samples_in("[WhiteElo \"0\"]").empty());
    const Sample first = samples_in("[WhiteElo \"1500\"]").front();
    const Game start(builtin_variant("chess"));
    CHECK(first.moves.size() == 20);
    CHECK(start.token(start.legal_actions().at(first.played)) == "e2e4");
}

}  // namespace
}  // namespace riposte::human
