#include "bench/support/color_results.hpp"

#include <cmath>

#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE(
    "A share's interval holds the truth 95% of the time, even for small or repeated samples") {
    const double truth = GENERATE(0.5, 0.1, 0.02);
    const int clusters = GENERATE(5, 20, 300);
    const int most_copies = GENERATE(1, 6);
    CAPTURE(truth, clusters, most_copies);
    Random random(1);
    int hits = 0;
    double errors = 0;
    constexpr int trials = 400;
    for (int trial = 0; trial < trials; ++trial) {
        Mean mean;
        for (int cluster = 0; cluster < clusters; ++cluster) {
            const double value = random.unit() < truth ? 1 : 0;
            for (auto left = 1 + random.below(most_copies); left > 0; --left) {
                mean.add(value, cluster);
            }
        }
        hits += std::abs(mean.share().value - truth) <= mean.share().error ? 1 : 0;
        errors += mean.share().error / trials;
    }
    CHECK(hits >= 0.92 * trials);
    if (clusters == 300 && truth == 0.5) CHECK(errors < 0.065);
}

TEST_CASE("The interval of a mean is Student's") {
    Mean mean;
    for (int value = 1; value <= 10; ++value) mean.add(value, value);
    CHECK(mean.estimate().value == 5.5);
    CHECK(mean.estimate().error == Approx(2.262 * std::sqrt(55.0 / 6 / 10)).epsilon(0.01));
}

TEST_CASE("Games are related by their opening or their moves, also through other games") {
    ColorResults results;
    for (const GameKeys keys : {GameKeys{1, 1}, {2, 2}, {1, 3}, {2, 3}, {5, 5}, {6, 6}}) {
        results.add(keys, Result::draw);
    }
    CHECK(results.summary().repeats == 1);
    // Clusters of 4, 1 and 1.
    CHECK(results.summary().white_score.effective_count() == 36.0 / 18);
}

}  // namespace riposte::test
