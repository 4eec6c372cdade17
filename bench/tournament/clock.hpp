// Internal: time controls, and one player's clock under one.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "search/limits.hpp"

namespace riposte::tournament {

using Duration = std::chrono::steady_clock::duration;
using Instant = std::chrono::steady_clock::time_point;

inline Instant now() { return std::chrono::steady_clock::now(); }

struct TimeControl {
    /// The base time is added again after this many moves. 0 means sudden death.
    int moves = 0;
    Milliseconds base{0};
    Milliseconds increment{0};

    /// Parses "[moves/]seconds[+increment]". Throws an InputError.
    static TimeControl parse(std::string_view text);
    std::string text() const;
};

class Clock {
public:
    explicit Clock(const TimeControl& control)
        : control_(control), remaining_(control.base), moves_to_go_(control.moves) {}

    Duration remaining() const { return remaining_; }
    PlayerClock reading() const;
    /// 0 in sudden death.
    int moves_to_go() const { return moves_to_go_; }

    /// Every decision earns the increment, because engines expect it after every `go`. Only a
    /// normal turn counts towards the next time control.
    void charge(Duration spent, Phase phase);
    /// Counts a move towards the next time control. The XBoard protocol counts the moves of the
    /// opening too, although they take no time and earn no increment.
    void count_move();

private:
    TimeControl control_;
    Duration remaining_;
    int moves_to_go_;
};

}  // namespace riposte::tournament
