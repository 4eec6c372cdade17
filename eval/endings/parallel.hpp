// Internal: shares a range of positions out among threads.
#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace riposte::endings {

/// Calls `work` with the ends of each part of [first, end), and returns when all are done.
template <class Work>
void in_parallel(int threads, std::size_t first, std::size_t end, const Work& work) {
    constexpr std::size_t part = 1 << 15;
    std::atomic<std::size_t> next = first;
    const auto take_parts = [&] {
        for (std::size_t from = 0; (from = next.fetch_add(part)) < end;) {
            work(from, std::min(from + part, end));
        }
    };
    std::vector<std::future<void>> helpers(
        std::min<std::size_t>(threads - 1, (end - first) / part));
    for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, take_parts);
    take_parts();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace riposte::endings
