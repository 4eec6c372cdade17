// Internal: the sequential probability ratio test (SPRT) between two Elo hypotheses.
#pragma once

#include <string>
#include <string_view>

#include "bench/tournament/results/elo.hpp"

namespace riposte::tournament {

enum class Verdict { open, h0, h1 };

/// "open", "H0" or "H1".
std::string_view verdict_text(Verdict verdict);

/// Michel Van den Bergh's generalised SPRT. Each hypothesis is represented by the
/// maximum-likelihood distribution of pair scores that has its Elo.
struct Sprt {
    double elo0 = 0;
    double elo1 = 5;
    /// Alpha is the probability of accepting H1 when H0 is true. Beta is the reverse.
    double alpha = 0.05;
    double beta = 0.05;
    /// If true, `elo0` and `elo1` are normalised Elo. Otherwise they are logistic Elo, as reported.
    bool is_normalized = false;

    /// Parses "elo0=0,elo1=5[,alpha=A,beta=B,model=M]". Throws an InputError.
    static Sprt parse(std::string_view text);
    std::string text() const;

    double log_likelihood_ratio(const Pentanomial& pairs, const Repetition& repetition = {}) const;
    double lower_bound() const;
    double upper_bound() const;
    Verdict verdict(double ratio) const;
};

}  // namespace riposte::tournament
