#include "search/control/time_manager.hpp"

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("No time control lets the clock run out") {
    const Milliseconds remaining(GENERATE(-5, 0, 1, 50, 1000, 3'600'000));
    const Milliseconds increment(GENERATE(0, 10, 30'000));
    Limits limits;
    limits.moves_to_go = GENERATE(-1, 0, 1, 2, 40);
    limits.clocks[black] = {remaining, increment};
    const TimeManager budget(limits, black, Milliseconds(10));
    const Stability doubtful{
        .stable_iterations = 0, .best_move_node_percent = 0, .score_drop = 500};
    CHECK(budget.optimum(doubtful) <= budget.maximum());
    CHECK(budget.maximum() <= std::max(remaining - Milliseconds(10), Milliseconds(0)));
    if (remaining.count() >= 1000) CHECK(budget.optimum({}) >= remaining / 100);
}

TEST_CASE("With little time left, a move takes less than the increment") {
    Limits limits;
    limits.clocks[white] = {Milliseconds(100), Milliseconds(20)};
    CHECK(TimeManager(limits, white, Milliseconds(10)).maximum() < Milliseconds(20));
}

}  // namespace riposte::test
