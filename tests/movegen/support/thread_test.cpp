#include "movegen/support/thread.hpp"

#include <array>
#include <stdexcept>
#include <vector>

#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

/// Uses 64 KB of stack for each level, and returns the number of levels.
int recurse(int levels) {
    std::array<volatile char, 1 << 16> frame;
    for (std::size_t i = frame.size(); i > 0; i -= 1024) frame[i - 1] = 1;
    return levels == 0 ? 0 : recurse(levels - 1) + frame.back();
}

}  // namespace

TEST_CASE("A thread has a large stack even where the system's default is small") {
#ifdef __GLIBC__
    pthread_attr_t usual;
    pthread_attr_t small;
    REQUIRE(pthread_getattr_default_np(&usual) == 0);
    REQUIRE(pthread_attr_init(&small) == 0);
    REQUIRE(pthread_attr_setstacksize(&small, 128 << 10) == 0);
    REQUIRE(pthread_setattr_default_np(&small) == 0);
#endif
    int levels = 0;
    Thread([&levels] { levels = recurse(64); }).join();
    CHECK(levels == 64);
#ifdef __GLIBC__
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&small);
#endif
}

TEST_CASE("Joining a thread rethrows the exception that its work threw") {
    Thread thread([] { throw std::length_error("too long"); });
    CHECK_THROWS_AS(thread.join(), std::length_error);
    CHECK(!thread.joinable());
}

TEST_CASE("A thread is joined when it is destroyed or replaced, also after a move") {
    std::array<int, 20> runs{};
    {
        std::vector<Thread> threads;
        // NOLINTNEXTLINE(performance-inefficient-vector-operation): growing moves the threads
        for (int& count : runs) threads.emplace_back([&count] { ++count; });
        threads.front() = Thread();
        CHECK(runs.front() == 1);
    }
    for (const int count : runs) CHECK(count == 1);
}

}  // namespace riposte::test
