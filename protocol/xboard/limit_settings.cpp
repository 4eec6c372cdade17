#include "protocol/xboard/limit_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t largest_number = 1'000'000'000;
/// The assumed number of moves left, when `nps` turns a sudden-death clock into a node limit.
constexpr int assumed_moves = 30;

/// Parses a decimal number as that many times `unit`.
Milliseconds parse_duration(std::string_view text, Milliseconds unit,
                            bool may_be_negative = false) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end || !(std::abs(value) <= largest_number) ||
        (value < 0 && !may_be_negative)) {
        throw InputError(fmt::format("{} is not a duration", quote(text)));
    }
    return Milliseconds(std::llround(value * static_cast<double>(unit.count())));
}

}  // namespace

void LimitSettings::set_level(std::string_view arguments, int ply) {
    const auto words = split_words(arguments);
    if (words.size() != 3) throw InputError("expected moves, minutes[:seconds] and an increment");
    // The protocol reserves what follows a '+' for later sessions.
    const auto base = split(split(words[1], '+').front(), ':');
    if (base.size() > 2) throw InputError(fmt::format("{} is not a duration", quote(words[1])));
    level_ =
        Level{static_cast<int>(parse_integer(words[0], "the number of moves", 0, largest_number)),
              parse_duration(base[0], 1min) + (base.size() == 2 ? parse_duration(base[1], 1s) : 0s),
              parse_duration(words[2], 1s), ply};
    move_time_.reset();
    remaining_.reset();
}

void LimitSettings::set_move_time(std::string_view seconds) {
    move_time_ = parse_duration(seconds, 1s);
    level_.reset();
    remaining_.reset();
}

void LimitSettings::set_depth(std::string_view depth) {
    depth_ = static_cast<int>(parse_integer(depth, "the depth", 1, largest_number));
}

void LimitSettings::set_node_rate(std::string_view nodes_per_second) {
    node_rate_ = parse_integer(nodes_per_second, "the rate", 0, largest_number);
}

void LimitSettings::set_remaining(std::string_view centiseconds) {
    remaining_ = parse_duration(centiseconds, 10ms, true);
}

void LimitSettings::new_game() {
    depth_.reset();
    remaining_.reset();
    node_rate_ = 0;
    if (level_) level_->first_ply = 0;
}

void LimitSettings::spend(Milliseconds time) {
    if (remaining_ && !move_time_) *remaining_ -= time;
}

Limits LimitSettings::limits(Color side, int ply) const {
    Limits limits;
    limits.depth = depth_;
    Milliseconds budget{0};
    if (move_time_) {
        // Cute Chess rounds `st` down to whole seconds, but its `time` is exact.
        budget = *move_time_;
        if (remaining_ && (budget == 0s || *remaining_ < budget)) budget = *remaining_;
        limits.move_time = std::max(budget, 1ms);
    } else if (level_ || remaining_ || !depth_) {
        const Level level = level_.value_or(Level{remaining_ ? 0 : 40, 5min, 0s, 0});
        const PlayerClock clock{remaining_.value_or(level.base), level.increment};
        limits.clocks[side] = clock;
        if (level.moves > 0) {
            limits.moves_to_go = level.moves - std::max(ply - level.first_ply, 0) / 2 % level.moves;
        }
        budget = clock.increment +
                 clock.remaining / (level.moves > 0 ? limits.moves_to_go + 1 : assumed_moves);
    } else {
        return limits;
    }
    if (node_rate_ == 0) return limits;

    const double nodes = std::chrono::duration<double>(budget).count() * node_rate_;
    Limits by_nodes;
    by_nodes.depth = depth_;
    by_nodes.nodes = static_cast<std::uint64_t>(std::clamp(nodes, 1.0, 1e18));
    return by_nodes;
}

Limits fraction_of(Limits limits, int parts) {
    if (limits.move_time) limits.move_time = std::max(*limits.move_time / parts, 1ms);
    for (auto& clock : limits.clocks) {
        if (clock) clock = PlayerClock{clock->remaining / parts, clock->increment / parts};
    }
    return limits;
}

}  // namespace riposte::xboard
