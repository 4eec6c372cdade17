#include "search/transposition_table.hpp"

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE(
    "The transposition table returns what was stored, with mate scores adjusted for the ply") {
    TranspositionTable table(1);
    table.store(0x123456789, 5, {Action(e2, e4), win_in(9), -70, 12, Bound::lower, true});
    const TTEntry entry = table.probe(0x123456789, 3);
    CHECK(entry.action.to() == e4);
    CHECK(entry.score == win_in(7));
    table.store(0x987654321, 5, {.score = 10, .static_eval = -70});
    CHECK(table.probe(0x987654321, 3).static_eval == -70);
    CHECK(entry.depth == 12);
    CHECK(table.probe(0x12345678A, 3).bound == Bound::none);
    table.clear();
    CHECK(table.probe(0x123456789, 3).bound == Bound::none);
}

TEST_CASE("A full cluster replaces its shallowest entry, and an old entry counts as shallower") {
    TranspositionTable table(1);
    // Such small keys all have the first bucket.
    const auto store = [&](Key key, int depth) {
        table.store(key, 0, {.score = 0, .depth = depth, .bound = Bound::exact});
    };
    const auto depths = [&] {
        std::vector<int> found;
        for (const Key key : {1, 2, 3, 4, 5}) found.push_back(table.probe(key, 0).depth);
        return found;
    };
    store(1, 9);
    store(2, 3);
    store(3, 6);
    store(4, 5);
    CHECK(depths() == std::vector{9, 0, 6, 5, 0});
    table.start_search({});
    store(4, 4);
    store(5, 1);
    CHECK(depths() == std::vector{9, 0, 0, 4, 1});
}

TEST_CASE("A stored mate is not found after a key collision or with other repetitions") {
    TranspositionTable table(1);
    constexpr Key key = 0x1234567800000042;
    constexpr Key same_check = key ^ 0x10000000;
    table.store(key, 0, {.score = 50, .depth = 1, .bound = Bound::lower});
    REQUIRE(table.probe(same_check, 0).score == 50);
    table.store(key, 0, {.score = win_in(3), .depth = 1, .bound = Bound::lower});
    CHECK(table.probe(key, 0).score == win_in(3));
    CHECK(table.probe(same_check, 0).bound == Bound::none);
    table.start_search(std::array{Key{0x123456789}});
    CHECK(table.probe(key, 0).bound == Bound::none);
}

}  // namespace riposte::test
