// Internal: a number that games decide. bench/tuning/spsa.py finds these, and rewrites their
// values.
//
// `step` is a change that is large enough to show in games, but not absurd; 0 leaves it untuned.
// From `least` to `most` the search still ends and its sums do not overflow. Each is a constant,
// except in a build with RIPOSTE_TUNING, where the environment variable `RIPOSTE_<name>` overrides
// it.
#pragma once

namespace riposte {

/// Ends the program with a message if the variable holds anything but a number in the range.
int tuned_value(const char* variable, int default_value, int min, int max);

}  // namespace riposte

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#ifdef RIPOSTE_TUNING
#define RIPOSTE_TUNABLE(name, value, step, min, max) \
    inline const int name = riposte::tuned_value("RIPOSTE_" #name, value, min, max)
#else
#define RIPOSTE_TUNABLE(name, value, step, min, max)     \
    static_assert((min) <= (value) && (value) <= (max)); \
    inline constexpr int name = (value)
#endif
// NOLINTEND(bugprone-macro-parentheses)
