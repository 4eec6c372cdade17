// Internal: runs a match. It hands games to threads and stores each game as it ends.
#pragma once

#include <functional>
#include <string>

#include "bench/tournament/results/standings.hpp"
#include "bench/tournament/settings.hpp"

namespace riposte::tournament {

/// The callbacks run on any thread, but never two at once.
struct MatchCallbacks {
    /// A forfeit or a warning.
    std::function<void(const std::string&)> on_notice = [](const std::string&) {};
    /// A line for each game as it ends.
    std::function<void(const std::string&)> on_game = [](const std::string&) {};
    /// A progress line that replaces the previous one. It is empty when the match ends.
    std::function<void(const std::string&)> on_progress = [](const std::string&) {};
};

/// Plays the games that the folder lacks, until the SPRT decides or a stop is requested. Throws an
/// InputError if an engine cannot start or the folder cannot be used. Throws Stopped if the stop
/// comes before the engines have started.
Standings run_match(const MatchSettings& settings, StopSignal& stop,
                    const MatchCallbacks& callbacks = {});

}  // namespace riposte::tournament
