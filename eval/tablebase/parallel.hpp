// Internal: shares a range of positions out among threads.
#pragma once

#include "eval/parallel.hpp"

namespace riposte::endings {

/// Calls `work` with the ends of each part of [first, end), and returns when all are done.
template <class Work>
void in_parallel(int threads, std::size_t first, std::size_t end, const Work& work) {
    constexpr std::size_t part = 1 << 15;
    for_each_in_parallel(threads, (end - first + part - 1) / part, [&](std::size_t index) {
        const std::size_t from = first + index * part;
        work(from, std::min(from + part, end));
    });
}

}  // namespace riposte::endings
