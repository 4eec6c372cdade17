#include "bench/tournament/results/crosstable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/tournament/results/ratings.hpp"

namespace riposte::tournament {

std::vector<std::vector<std::string>> crosstable(const Standings& standings,
                                                 std::string_view plus_minus) {
    const std::vector<std::optional<Rating>> ratings = fit_ratings(standings);
    std::vector<int> order = standings.ranking();
    // Rounded as they are shown, so that equal ratings stay in order of score.
    const auto shown = [&](int engine) { return std::lround(10 * ratings[engine]->elo); };
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        return ratings[a] && (!ratings[b] || shown(a) > shown(b));
    });
    std::vector<std::vector<std::string>> rows = {{"Crosstable", "Rating (95%)"}};
    for (const int engine : order) {
        const std::string place = std::to_string(rows.size());
        rows.front().push_back(place);
        const std::optional<Rating>& rating = ratings[engine];
        std::vector<std::string> row = {
            fmt::format("{}. {}", place, standings.manifest().engines()[engine]),
            rating ? interval_text(rating->elo, rating->error, plus_minus) : "-"};
        for (const int other : order) {
            const GameCounts counts = standings.head_to_head(engine, other).counts;
            const double points = static_cast<double>(2 * counts.wins + counts.draws) / 2;
            row.push_back(counts.games() == 0 ? "-"
                                              : fmt::format("{:.1f}/{}", points, counts.games()));
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace riposte::tournament
