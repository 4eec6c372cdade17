#include "bench/tournament/clock.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/tournament/key_values.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {

TimeControl TimeControl::parse(std::string_view text) {
    TimeControl control;
    try {
        std::string_view rest = text;
        if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
            control.moves =
                static_cast<int>(parse_integer(rest.substr(0, slash), "the move count", 1, 10000));
            rest.remove_prefix(slash + 1);
        }
        const std::size_t plus = rest.find('+');
        control.base = parse_seconds(rest.substr(0, plus), "the time");
        if (plus != std::string_view::npos) {
            control.increment = parse_seconds(rest.substr(plus + 1), "the increment");
        }
        if (control.base.count() == 0) throw InputError("the time must be more than 0");
    } catch (const InputError& error) {
        throw InputError(fmt::format("tc {} is not [moves/]seconds[+increment], like 10+0.1: {}",
                                     quote(text), error.what()));
    }
    return control;
}

std::string TimeControl::text() const {
    return (moves > 0 ? fmt::format("{}/", moves) : "") + seconds_text(base) +
           (increment.count() > 0 ? "+" + seconds_text(increment) : "");
}

PlayerClock Clock::reading() const {
    // Many engines take 0 to mean that there is no clock.
    return {std::max(std::chrono::floor<Milliseconds>(remaining_), Milliseconds(1)),
            control_.increment};
}

void Clock::charge(Duration spent, Phase phase) {
    remaining_ = std::max(remaining_ - spent, Duration::zero()) + control_.increment;
    if (phase == Phase::move) count_move();
}

void Clock::count_move() {
    if (control_.moves > 0 && --moves_to_go_ == 0) {
        moves_to_go_ = control_.moves;
        remaining_ += control_.base;
    }
}

}  // namespace riposte::tournament
