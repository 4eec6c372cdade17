// Internal: the sequential probability ratio test of two hypotheses about Elo.
#pragma once

#include <string>
#include <string_view>

#include "bench/tournament/results/elo.hpp"

namespace riposte::tournament {

enum class Verdict { open, h0, h1 };

/// "open", "H0" or "H1".
std::string_view verdict_text(Verdict verdict);

/// The generalised test of Michel Van den Bergh: each hypothesis stands for the distribution of
/// pair scores that fits it and makes the counts most likely.
struct Sprt {
    double elo0 = 0;
    double elo1 = 5;
    /// The chance to accept H1 where H0 is true, and the reverse.
    double alpha = 0.05;
    double beta = 0.05;
    /// The hypotheses are in normalised Elo, not in the logistic Elo that is reported.
    bool is_normalized = false;

    /// "elo0=0,elo1=5[,alpha=A,beta=B,model=M]". Throws an InputError.
    static Sprt parse(std::string_view text);
    std::string text() const;

    double log_likelihood_ratio(const Pentanomial& pairs) const;
    double lower_bound() const;
    double upper_bound() const;
    Verdict verdict(double ratio) const;
};

}  // namespace riposte::tournament
