#include "search/threads/workspace.hpp"

#include <set>
#include <thread>

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("A workspace runs work once on each of its threads, and keeps them for the next") {
    Workspace workspace(1);
    for (const std::size_t count : {1, 4, 2}) {
        workspace.set_thread_count(count);
        std::vector<std::thread::id> ids(count);
        workspace.on_each_thread(
            [&](std::size_t thread) { ids.at(thread) = std::this_thread::get_id(); });
        CHECK(ids.front() == std::this_thread::get_id());
        CHECK(std::set(ids.begin(), ids.end()).size() == count);

        // Thread ids can be reused, so a thread_local variable shows that the threads are the same.
        thread_local std::size_t mark = 0;
        workspace.on_each_thread([&](std::size_t) { mark = count; });
        std::vector<std::size_t> marks(count);
        workspace.on_each_thread([&](std::size_t thread) { marks.at(thread) = mark; });
        CHECK(marks == std::vector(count, count));
    }
}

TEST_CASE("A workspace wakes no more threads than there is work for") {
    Workspace workspace(1);
    workspace.set_thread_count(4);
    std::vector<int> calls(4);
    workspace.on_each_thread([&](std::size_t thread) { ++calls.at(thread); }, 2);
    CHECK(calls == std::vector{1, 1, 0, 0});
}

}  // namespace riposte::test
