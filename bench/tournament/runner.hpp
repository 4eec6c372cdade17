// Internal: runs a match: deals its games out to threads, and records each as it ends.
#pragma once

#include <functional>
#include <string>

#include "bench/tournament/results/standings.hpp"
#include "bench/tournament/settings.hpp"

namespace riposte::tournament {

/// Called from any thread, but one at a time.
struct MatchCallbacks {
    /// A forfeit or a warning.
    std::function<void(const std::string&)> on_notice = [](const std::string&) {};
    /// A line for each game as it ends.
    std::function<void(const std::string&)> on_game = [](const std::string&) {};
    /// A line to show in place of the last. It is empty at the end.
    std::function<void(const std::string&)> on_progress = [](const std::string&) {};
};

/// Plays the games that the folder still lacks, until the SPRT decides or a stop is requested.
/// Throws an InputError for an engine that cannot play at all, or a folder that cannot be used,
/// and Stopped if the request comes before the engines have started.
Standings run_match(const MatchSettings& settings, StopSignal& stop,
                    const MatchCallbacks& callbacks = {});

}  // namespace riposte::tournament
