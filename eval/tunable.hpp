// Internal: a number that games decide. bench/tuning/spsa.py finds these, and rewrites their
// values.
//
// `step` is a change that is large enough to show in games, but not absurd; 0 leaves it untuned.
// Each is a constant, except in a build with RIPOSTE_TUNING, where the environment variable
// `RIPOSTE_<name>` overrides it.
#pragma once

#ifdef RIPOSTE_TUNING

#include <cstdlib>
#include <string>

#define RIPOSTE_TUNABLE(name, value, step)                      \
    inline const int name = [] {                                \
        const char* const text = std::getenv("RIPOSTE_" #name); \
        return text != nullptr ? std::stoi(text) : (value);     \
    }()

#else

#define RIPOSTE_TUNABLE(name, value, step) inline constexpr int name = (value)

#endif
