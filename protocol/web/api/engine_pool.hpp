// Internal: the server's engines: one for each purpose of each tab, so that none waits for another.
#pragma once

#include <atomic>
#include <list>
#include <mutex>

#include "engine/engine.hpp"

namespace riposte::web {

/// Called again and again during a long answer, with a line of JSON on its progress or with
/// nothing. Returns whether anyone still waits for it.
using Pulse = std::function<bool(std::string_view progress)>;

struct Question {
    Game game;
    Limits limits = {};
    int skill_level = 20;
    int line_count = 1;
};

struct Thoughts {
    Decision decision;
    /// The deepest line for each of the best actions, best first.
    std::vector<Line> lines;
    /// Empty unless the decision was drawn at random.
    Odds odds;
};

/// An engine, and who uses it.
struct EngineSlot {
    EngineSlot(std::string name, const Options& options)
        : owner(std::move(name)), engine(options) {}

    std::string owner;
    Engine engine;
    std::mutex in_use;
    std::atomic<std::uint64_t> lease_count = 0;
};

/// The sole use of an engine for one request. It cuts the owner's earlier request short.
class Lease {
public:
    Lease(std::shared_ptr<EngineSlot> slot, Pulse on_progress);

    Engine& engine() { return seat_->engine; }
    /// False once the page has gone, or has asked something newer.
    bool is_wanted(std::string_view progress = {}) const;
    /// Blocks until the search ends, which is early if it is no longer wanted.
    Thoughts think(Question request);

private:
    std::shared_ptr<EngineSlot> slot_;
    Pulse on_progress_;
    std::uint64_t lease_number_;
    std::unique_lock<std::mutex> lock_;
};

/// Any thread may call it.
class EnginePool {
public:
    static constexpr std::size_t max_searches = 16;

    explicit EnginePool(Options options) : options_(std::move(options)) {}

    /// An owner gets the same engine again, with what it has learned, unless others have come
    /// since. Throws an InputError beyond `max_searches`.
    Lease lease(const std::string& owner, Pulse on_progress);
    /// Frees the memory of the engines that are not searching.
    void release_idle();

private:
    void keep_idle(std::size_t count);

    Options options_;
    std::mutex mutex_;
    /// The latest to be leased comes first.
    std::list<std::shared_ptr<EngineSlot>> slots_;
};

}  // namespace riposte::web
