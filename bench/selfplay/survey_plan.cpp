#include "bench/selfplay/survey_plan.hpp"

#include <fmt/format.h>

#include "bench/selfplay/run_settings.hpp"
#include "bench/selfplay/self_player.hpp"
#include "movegen/support/text.hpp"

namespace riposte::selfplay {

std::optional<SurveyPlan> SurveyPlan::read(const FileHeader& header) {
    if (!find_setting(header, "survey-plies")) return std::nullopt;
    const auto number = [&](std::string_view name, std::int64_t max) {
        return parse_integer(find_setting(header, name).value_or("0"), name, 0, max);
    };
    const std::vector<std::string_view> names =
        split(find_setting(header, "setups").value_or(""), ',');
    return SurveyPlan{{names.begin(), names.end()},
                      static_cast<int>(number("survey-plies", max_plies)),
                      static_cast<int>(number("deep-percent", 100)),
                      static_cast<std::uint64_t>(number("deep-nodes", max_nodes))};
}

std::string SurveyPlan::text() const {
    std::string words = fmt::format("survey-plies={} deep-percent={}", plies, deep_percent);
    if (deep_percent > 0) words += fmt::format(" deep-nodes={}", deep_nodes);
    if (!setups.front().empty()) words += " setups=" + join(setups, ",");
    return words;
}

// Multiples of an irrational number, modulo 1, are evenly spread. A fixed period would give all
// deep games to a few set-ups or shards.
bool SurveyPlan::is_deep(std::int64_t index) const {
    // The fractional parts of the golden ratio and of the square root of 2, in 32 bits.
    constexpr std::uint64_t per_cycle = 0x9E3779B9;
    constexpr std::uint64_t per_setup = 0x6A09E668;
    const std::uint64_t fraction =
        ((index / setups.size() + 1) * per_cycle + index % setups.size() * per_setup) & 0xFFFFFFFF;
    return static_cast<int>(fraction * 100 >> 32) < deep_percent;
}

}  // namespace riposte::selfplay
