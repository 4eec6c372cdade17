// Internal: turns the protocol's `level`, `st`, `sd`, `nps` and `time` into search limits.
#pragma once

#include <optional>
#include <string_view>

#include "search/limits.hpp"

namespace riposte::xboard {

/// The setters take a command's arguments, and throw an InputError without changing anything.
class LimitSettings {
public:
    /// Moves are counted from `ply`. `level` and `st` each replace the other.
    void set_level(std::string_view arguments, int ply);
    void set_move_time(std::string_view seconds);
    void set_depth(std::string_view depth);
    void set_node_rate(std::string_view nodes_per_second);
    void set_remaining(std::string_view centiseconds);

    /// Removes the limits that last for one game, and resets the clock.
    void new_game();
    /// Deducts time from the clock. A turn may take several searches, but only one `time` command.
    void spend(Milliseconds time);

    Limits limits(Color side, int ply) const;

private:
    struct Level {
        int moves;
        Milliseconds base;
        Milliseconds increment;
        int first_ply;
    };

    std::optional<Level> level_;
    std::optional<Milliseconds> move_time_;
    std::optional<Milliseconds> remaining_;
    std::optional<int> depth_;
    std::int64_t node_rate_ = 0;
};

/// The same limits with the time divided by `parts`.
Limits fraction_of(Limits limits, int parts);

}  // namespace riposte::xboard
