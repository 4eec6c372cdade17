// Internal: a parallel for loop.
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "movegen/support/thread.hpp"

namespace riposte {

inline int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

/// Calls `work` with each index below `count`, and returns when all are done. If a call throws,
/// the exception is rethrown once every thread has ended.
template <class Work>
void for_each_in_parallel(int threads, std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_indices = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<Thread> helpers(std::clamp<std::size_t>(count, 1, threads) - 1);
    for (Thread& helper : helpers) helper = Thread(take_indices);
    take_indices();
    for (Thread& helper : helpers) helper.join();
}

}  // namespace riposte
