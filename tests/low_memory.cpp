// Makes each allocation of an operation fail in turn. This is a program of its own, because it
// replaces operator new.
#include <cstdlib>
#include <functional>
#include <new>

#include "engine/options.hpp"
#include "tests/support/catch.hpp"

namespace {

/// The allocation that brings this to 0 fails.
long allocations_until_failure = -1;
long live_allocations = 0;

/// Returns whether `operation` made that many allocations, and so failed.
bool fails_at_allocation(long number, const std::function<void()>& operation) {
    const long live_before = live_allocations;
    allocations_until_failure = number;
    try {
        operation();
    } catch (const std::bad_alloc&) {
        // The operation must have released everything, which is checked below.
    }
    const bool has_failed = allocations_until_failure <= 0;
    allocations_until_failure = -1;
    const long leaked = live_allocations - live_before;
    REQUIRE(leaked == 0);
    return has_failed;
}

}  // namespace

void* operator new(std::size_t size) {
    void* const block = --allocations_until_failure == 0 ? nullptr : std::malloc(size + 1);
    if (block == nullptr) throw std::bad_alloc();
    ++live_allocations;
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    if (block != nullptr) --live_allocations;
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

TEST_CASE("Setting an option frees each block once, wherever memory runs out") {
    riposte::Options options;
    const std::function<void()> set_seed = [&options] { options.set("Seed", "1"); };
    // The first call also fills caches, which stay allocated.
    set_seed();
    long number = 1;
    while (fails_at_allocation(number, set_seed)) ++number;
    CHECK(number > 1);
}
