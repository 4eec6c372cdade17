#include "search/threads/job_queue.hpp"

#include <atomic>
#include <thread>
#include <vector>

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("A job queue runs jobs in order and sends pulses, with or without a thread") {
    const bool has_own_thread = GENERATE(true, false);
    const std::thread::id waiter = std::this_thread::get_id();
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    std::atomic<int> pulses = 0;
    std::vector<std::thread::id> runners;

    JobQueue jobs(has_own_thread);
    jobs.add([&] {
        while (pulses < 2 && std::chrono::steady_clock::now() < deadline) JobQueue::yield();
        runners = {std::this_thread::get_id()};
    });
    jobs.add([&] { runners.push_back(std::this_thread::get_id()); });
    jobs.wait([&] {
        CHECK(std::this_thread::get_id() == waiter);
        ++pulses;
    });
    CHECK(pulses >= 2);
    REQUIRE(runners.size() == 2);
    CHECK((runners.back() != waiter) == has_own_thread);
}

TEST_CASE("A job queue without a thread runs its remaining jobs when it is destroyed") {
    bool has_run = false;
    {
        JobQueue jobs(false);
        jobs.add([&] { has_run = true; });
        CHECK(!has_run);
    }
    CHECK(has_run);
}

}  // namespace riposte::test
