#include "bench/support/color_results.hpp"

#include <fmt/format.h>

namespace riposte {

std::string ColorResults::Summary::text() const {
    if (white_score.count() == 0) return "";
    return fmt::format("Draw rate: {}\nWhite scores: {}\n", percent_text(draw_rate.share()),
                       percent_text(white_score.share()));
}

void ColorResults::add(GameKeys keys, Result result) {
    keys_.push_back(keys);
    results_.push_back(result);
}

ColorResults::Summary ColorResults::summary() const {
    Summary summary;
    summary.repeats = count_repeats(keys_);
    for (const auto& [game, cluster] : cluster_games(keys_)) {
        summary.white_score.add(points_of(results_[game], white), cluster);
        summary.draw_rate.add(results_[game] == Result::draw ? 1 : 0, cluster);
    }
    return summary;
}

}  // namespace riposte
