// Internal: a seeded random number generator with the same output on every platform.
#pragma once

#include <cstdint>

namespace riposte {

/// SplitMix64. The standard distributions differ between libraries, so they would break replays.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// An integer in [0, bound).
    constexpr std::uint64_t below(std::uint64_t bound) { return next() % bound; }

    /// A real number in [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::uint64_t state_;
};

/// Derives the seed of independent stream number `index` from one base seed.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(seed).next() + index).next();
}

}  // namespace riposte
