#include "bench/support/statistics.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("Logistic regression finds known odds with the known confidence interval") {
    // Without the feature 1 in 4 wins, and with it 3 in 4.
    std::vector<Observation> observations;
    for (int i = 0; i < 400; ++i) {
        observations.push_back({{1, 0}, i % 4 == 0 ? 1.0 : 0.0});
        observations.push_back({{1, 1}, i % 4 == 0 ? 0.0 : 1.0});
    }
    const std::vector<Estimate> fit = fit_logistic_regression(observations).value();
    CHECK(fit[0].value == Approx(std::log(1.0 / 3)));
    CHECK(fit[1].value == Approx(std::log(9.0)));
    CHECK(fit[1].error == Approx(normal_quantile_95 * std::sqrt(2.0 / 100 + 2.0 / 300)));
    CHECK_FALSE(fit_logistic_regression({{{1, 0}, 1}, {{1, 0}, 0}}));
    CHECK_FALSE(fit_logistic_regression({{{1}, 1}, {{-1}, 0}}));
}

TEST_CASE("Logistic regression weights a mean by its trials and uses its measured variance") {
    const Estimate fit = fit_logistic_regression({{{1}, 0.75, 400, 0.04}}).value().at(0);
    CHECK(fit.value == Approx(std::log(3.0)));
    CHECK(fit.error == Approx(normal_quantile_95 * std::sqrt(0.04 / 400) / (0.75 * 0.25)));
}

}  // namespace riposte::test
