#include "search/ordering/scored_move_list.hpp"

#include "movegen/support/random.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

/// Fills a list with one move for each score, and returns their indices in the order taken.
std::vector<int> order_of(const std::vector<int>& scores, int unwanted = -1, int divisor = 1) {
    static ScoredMoveList list;
    const auto index_of = [](Action action) { return static_cast<int>(action.bits()) - 1; };
    list.fill(
        [&](Action* end) {
            for (std::uint32_t i = 1; i <= scores.size(); ++i) *end++ = Action::from_bits(i);
            return end;
        },
        [&](Action action) { return scores[index_of(action)]; }, Action::from_bits(unwanted + 1));
    list.keep_if([&](Action action) { return index_of(action) % divisor == 0; });
    std::vector<int> order;
    while (const Action action = list.take_best()) order.push_back(index_of(action));
    return order;
}

}  // namespace

TEST_CASE("A scored move list returns moves best first, also when it is reused") {
    constexpr int limit = ScoredMoveList::score_limit;
    Random random(5);
    for (const int size : {max_actions, 33, 17, 16, 9, 8, 7, 1, 0}) {
        std::vector<int> scores(size);
        for (int& score : scores) score = random.below(2 * limit + 1) - limit;
        std::vector<int> taken;
        for (const int index : order_of(scores)) taken.push_back(scores[index]);
        std::sort(scores.rbegin(), scores.rend());
        REQUIRE(taken == scores);
    }
    CHECK(order_of({-limit, limit, 0}) == std::vector{1, 2, 0});
}

TEST_CASE("A scored move list leaves out exactly the unwanted moves") {
    CHECK(order_of({1, 2, 3, 4, 5}, 3) == std::vector{4, 2, 1, 0});
    CHECK(order_of({1, 2, 3, 4, 5}, 2, 2) == std::vector{4, 0});
    CHECK(order_of({-ScoredMoveList::score_limit - 1, std::numeric_limits<int>::max()}).size() ==
          2);
}

}  // namespace riposte::test
