// Internal: a pool with one engine for each kind of search in each tab, so that searches overlap.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"

namespace riposte::web {

/// Called repeatedly during a long request, with a line of JSON about its progress or with an empty
/// string. Returns false once the client has disconnected.
using ProgressCallback = std::function<bool(std::string_view progress)>;

struct SearchRequest {
    Game game;
    Limits limits = {};
    /// Empty for full strength.
    std::optional<int> rating = std::nullopt;
    bool varies_opening = false;
    int line_count = 1;
};

struct SearchResult {
    Decision decision;
    /// The deepest line for each of the best actions, best first.
    std::vector<PvLine> lines;
    /// Empty unless the decision was drawn at random.
    MixedStrategy odds;
};

/// An engine and its owner, which is one kind of search in one tab.
struct EngineSlot {
    EngineSlot(std::string name, const Options& options)
        : owner(std::move(name)), engine(options) {}

    std::string owner;
    Engine engine;
    std::mutex in_use;
    std::atomic<std::uint64_t> lease_count = 0;
};

/// Exclusive use of an engine for one request. Creating it stops the owner's previous request.
class EngineLease {
public:
    EngineLease(std::shared_ptr<EngineSlot> slot, ProgressCallback on_progress);

    Engine& engine() { return slot_->engine; }
    /// Reports progress. False once the client has disconnected or sent a newer request.
    bool is_wanted(std::string_view progress = {}) const;
    /// Blocks until the search ends. Stops it early if `is_wanted` becomes false.
    SearchResult search(SearchRequest request);

private:
    std::shared_ptr<EngineSlot> slot_;
    ProgressCallback on_progress_;
    std::uint64_t lease_number_;
    std::unique_lock<std::mutex> lock_;
};

/// Thread-safe.
class EnginePool {
public:
    static constexpr std::size_t max_searches = 16;

    explicit EnginePool(Options options) : options_(std::move(options)) {}

    /// An owner gets the same engine and transposition table again, unless it has been evicted.
    /// Throws an InputError if `max_searches` are running already.
    EngineLease lease(const std::string& owner, ProgressCallback on_progress);
    /// Frees the memory of the engines that are not searching.
    void release_idle();

private:
    void keep_idle(std::size_t count);

    Options options_;
    std::mutex mutex_;
    /// Most recently used first.
    std::list<std::shared_ptr<EngineSlot>> slots_;
};

}  // namespace riposte::web
