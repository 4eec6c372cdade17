// Internal: `Engine` for the library, with limits as text and results as JSON.
#pragma once

#include <future>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "protocol/library/library.hpp"

namespace riposte::library {

/// Call `start` and `finish` in turn, from one thread at a time. Any thread may call `stop`.
class Searcher {
public:
    void set_option(std::string_view name, std::string_view value);

    /// `limits` alternates names and values, with the names of UCI's `go`. An analysis is at full
    /// strength, and may also give "multipv". With no limit, the search takes a second.
    void start(const Game& game, bool is_analysis, const Arguments& limits);
    /// Returns whether the search has ended.
    bool wait_for(Milliseconds timeout) const;
    void stop() { engine_.stop(); }
    /// Waits for the search. Returns the JSON {"action", "lines"}.
    std::string finish();

private:
    /// The value of the MultiPV option, which only an analysis uses.
    int default_line_count_ = 1;

    /// The lines of the latest report, and of the latest complete one. An iteration that a limit
    /// cuts short reports only some.
    std::vector<PvLine> report_;
    std::vector<PvLine> lines_;
    MixedStrategy strategy_;
    Action action_{};
    std::promise<void> ended_;
    std::future<void> has_ended_;
    /// Last, so that its thread stops before the members that it writes are destroyed.
    Engine engine_;
};

}  // namespace riposte::library
