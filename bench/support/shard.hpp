// Internal: the part of a run that one of several machines plays.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riposte {

struct Shard {
    /// From 1 to `count`.
    int number = 1;
    int count = 1;

    /// Parses "I/N". 0/N means N/N, so a script may count from 0 or from 1. Throws an InputError.
    static Shard parse(std::string_view text);
    std::string text() const;

    /// Items are assigned round-robin, starting with item 0.
    bool owns(std::int64_t item) const { return item % count == number - 1; }
    /// How many of the first `items` it owns.
    std::int64_t share_of(std::int64_t items) const { return (items + count - number) / count; }
};

}  // namespace riposte
