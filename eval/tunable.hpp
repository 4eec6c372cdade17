// Internal: declares a parameter for SPSA tuning. bench/tuning/spsa.py finds these declarations and
// rewrites their values.
//
// `step` is a change that is large enough to show in games. A step of 0 excludes the parameter from
// tuning. Between `min` and `max` the search terminates and nothing overflows. A parameter is a
// constant, except in a RIPOSTE_TUNING build, where the environment variable `RIPOSTE_<name>`
// overrides it.
#pragma once

namespace riposte {

/// Reads the environment variable. Exits with a message if it is not a number in the range.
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
