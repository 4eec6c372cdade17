#include "bench/tournament/results/sprt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "bench/tournament/key_values.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

/// The maximum-likelihood distribution for `observed` under which `excess` has mean 0. It is
/// observed / (1 + t * excess) for a Lagrange multiplier t. The mean falls as t grows, so bisection
/// finds t.
PairWeights most_likely(const PairWeights& observed, const PairWeights& excess) {
    double low = -1 / *std::max_element(excess.begin(), excess.end());
    double high = -1 / *std::min_element(excess.begin(), excess.end());
    PairWeights fitted{};
    for (int step = 0; step < 56; ++step) {
        const double t = (low + high) / 2;
        double average = 0;
        for (std::size_t i = 0; i < observed.size(); ++i) {
            fitted[i] = observed[i] / (1 + t * excess[i]);
            average += fitted[i] * excess[i];
        }
        (average > 0 ? low : high) = t;
    }
    return fitted;
}

PairWeights fit_logistic(const PairWeights& observed, double elo) {
    PairWeights excess = pair_scores;
    for (double& score : excess) score -= 1 / (1 + std::pow(10, -elo / 400));
    return most_likely(observed, excess);
}

/// Normalised Elo fixes (mean - 1/2) / deviation. That constraint is not linear in the
/// distribution, so it is linearised and solved repeatedly.
PairWeights fit_normalized(const PairWeights& observed, double elo) {
    const double ratio = elo * std::numbers::sqrt2 * std::numbers::ln10 / 800;
    PairWeights fitted = {0.2, 0.2, 0.2, 0.2, 0.2};
    for (int round = 0; round < 20; ++round) {
        const Moments moments = moments_of(fitted);
        const double deviation = std::sqrt(moments.variance);
        PairWeights excess{};
        for (std::size_t i = 0; i < excess.size(); ++i) {
            const double distance = (pair_scores[i] - moments.mean) / deviation;
            excess[i] = pair_scores[i] - 0.5 - ratio * deviation * (1 + distance * distance) / 2;
        }
        const auto [least, most] = std::minmax_element(excess.begin(), excess.end());
        if (*least >= 0 || *most <= 0) break;
        fitted = most_likely(observed, excess);
    }
    return fitted;
}

}  // namespace

std::string_view verdict_text(Verdict verdict) {
    return verdict == Verdict::open ? "open" : verdict == Verdict::h0 ? "H0" : "H1";
}

Sprt Sprt::parse(std::string_view text) {
    Sprt sprt;
    for (const KeyValue& field : parse_key_values(text, "--sprt")) {
        if (field.key == "elo0" || field.key == "elo1") {
            (field.key == "elo0" ? sprt.elo0 : sprt.elo1) =
                parse_real(field.value, field.key, -1000, 1000);
        } else if (field.key == "alpha" || field.key == "beta") {
            (field.key == "alpha" ? sprt.alpha : sprt.beta) =
                parse_real(field.value, field.key, 0.000001, 0.49);
        } else if (field.key != "model") {
            refuse_key(field, "--sprt", "elo0, elo1, alpha, beta and model");
        } else if (field.value == "logistic" || field.value == "normalized") {
            sprt.is_normalized = field.value == "normalized";
        } else {
            throw InputError("model must be logistic or normalized, not " + quote(field.value));
        }
    }
    if (sprt.elo0 >= sprt.elo1) {
        throw InputError(fmt::format("elo0 ({}) must be below elo1 ({})", sprt.elo0, sprt.elo1));
    }
    return sprt;
}

std::string Sprt::text() const {
    return fmt::format("elo0={},elo1={},alpha={},beta={},model={}", elo0, elo1, alpha, beta,
                       is_normalized ? "normalized" : "logistic");
}

double Sprt::log_likelihood_ratio(const Pentanomial& pairs, const Repetition& repetition) const {
    if (pairs == Pentanomial{}) return 0;
    // An outcome that has not occurred must keep a probability above 0. Fishtest uses this value.
    constexpr double min_count = 0.001;
    PairWeights counts{};
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        counts[i] = std::max(static_cast<double>(pairs[i]) / repetition.factor(), min_count);
    }
    const double total = moments_of(counts).total;
    PairWeights observed = counts;
    for (double& share : observed) share /= total;

    const auto fit = is_normalized ? fit_normalized : fit_logistic;
    const PairWeights under_h0 = fit(observed, elo0);
    const PairWeights under_h1 = fit(observed, elo1);
    double ratio = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        ratio += counts[i] * std::log(under_h1[i] / under_h0[i]);
    }
    return ratio;
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Verdict Sprt::verdict(double ratio) const {
    if (ratio >= upper_bound()) return Verdict::h1;
    return ratio <= lower_bound() ? Verdict::h0 : Verdict::open;
}

}  // namespace riposte::tournament
