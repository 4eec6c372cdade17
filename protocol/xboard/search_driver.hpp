// Internal: runs one search at a time, and delivers its reports on the controller's thread.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "engine/engine.hpp"
#include "search/threads/job_queue.hpp"

namespace riposte::xboard {

enum class Purpose {
    none,
    decide,    // for the engine's own side
    seal_bid,  // for the engine's bid, before the human decides whether to challenge
    ponder,
    hint,
    analyse,
};

class SearchDriver {
public:
    struct Handlers {
        std::function<void(const Game&, const PvLine&)> on_line;
        std::function<void(Purpose, const Decision&, Milliseconds spent)> on_decision;
    };

    SearchDriver(Engine& engine, JobQueue& tasks, Handlers handlers)
        : engine_(engine), tasks_(tasks), handlers_(std::move(handlers)) {}

    Purpose purpose() const { return purpose_; }
    Milliseconds elapsed() const;

    /// Replaces any search.
    void start(Purpose purpose, const Game& game, Limits limits);
    /// Stops the search and discards any further reports from it.
    void cancel();
    /// Makes the search report its decision now.
    void move_now() { engine_.stop(); }
    /// If the engine is pondering on `game`, continues that search as its move and returns true.
    bool try_ponder_hit(const Game& game);

private:
    Engine& engine_;
    JobQueue& tasks_;
    Handlers handlers_;

    Purpose purpose_ = Purpose::none;
    std::optional<Game> game_;
    /// Reports with an older id come from a cancelled search.
    std::uint64_t search_id_ = 0;
    std::chrono::steady_clock::time_point started_;
};

}  // namespace riposte::xboard
