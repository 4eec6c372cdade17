#include "search/ordering/scored_move_list.hpp"

#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

/// Each action is its rank's index and one more. Gives the indices as they are taken.
std::vector<int> order_of(const std::vector<int>& ranks, int unwanted = -1, int divisor = 1) {
    static ScoredMoveList list;
    const auto index_of = [](Action action) { return static_cast<int>(action.bits()) - 1; };
    list.fill(
        [&](Action* end) {
            for (std::uint32_t i = 1; i <= ranks.size(); ++i) *end++ = Action::from_bits(i);
            return end;
        },
        [&](Action action) { return ranks[index_of(action)]; }, Action::from_bits(unwanted + 1));
    list.keep_if([&](Action action) { return index_of(action) % divisor == 0; });
    std::vector<int> order;
    while (const Action action = list.take_best()) order.push_back(index_of(action));
    return order;
}

}  // namespace

TEST_CASE("Ranked actions come best first, whatever an earlier and longer list left behind") {
    constexpr int limit = ScoredMoveList::score_limit;
    Random random(5);
    for (const int size : {max_actions, 33, 17, 16, 9, 8, 7, 1, 0}) {
        std::vector<int> ranks(size);
        for (int& rank : ranks) rank = random.below(2 * limit + 1) - limit;
        std::vector<int> taken;
        for (const int index : order_of(ranks)) taken.push_back(ranks[index]);
        std::sort(ranks.rbegin(), ranks.rend());
        REQUIRE(taken == ranks);
    }
    CHECK(order_of({-limit, limit, 0}) == std::vector{1, 2, 0});
}

TEST_CASE("Ranked actions leave out just those that are not wanted") {
    CHECK(order_of({1, 2, 3, 4, 5}, 3) == std::vector{4, 2, 1, 0});
    CHECK(order_of({1, 2, 3, 4, 5}, 2, 2) == std::vector{4, 0});
    CHECK(order_of({-ScoredMoveList::score_limit - 1, std::numeric_limits<int>::max()}).size() ==
          2);
}

}  // namespace riposte::test
