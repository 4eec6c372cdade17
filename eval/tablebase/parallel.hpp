// Internal: divides a range of tablebase indices among threads.
#pragma once

#include "eval/parallel.hpp"

namespace riposte::tablebase {

/// Calls `work(begin, end)` for each chunk of [first, end), and returns when all are done.
template <class Work>
void for_each_chunk(int threads, std::size_t first, std::size_t end, const Work& work) {
    constexpr std::size_t chunk_size = 1 << 15;
    for_each_in_parallel(threads, (end - first + chunk_size - 1) / chunk_size,
                         [&](std::size_t index) {
                             const std::size_t from = first + index * chunk_size;
                             work(from, std::min(from + chunk_size, end));
                         });
}

}  // namespace riposte::tablebase
