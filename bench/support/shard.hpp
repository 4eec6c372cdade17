// Internal: the share of a job that one of several machines does.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riposte {

struct Shard {
    /// From 1 to `count`.
    int number = 1;
    int count = 1;

    /// "I/N". 0/N is N/N, so that a script may count from 0 or from 1. Throws an InputError.
    static Shard parse(std::string_view text);
    std::string text() const;

    /// Items are dealt out in turn, from item 0 on.
    bool owns(std::int64_t item) const { return item % count == number - 1; }
    /// How many of the first `items` it owns.
    std::int64_t share_of(std::int64_t items) const { return (items + count - number) / count; }
};

}  // namespace riposte
