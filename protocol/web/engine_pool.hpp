// Internal: an engine that the server's threads share.
#pragma once

#include <atomic>
#include <mutex>

#include "engine/engine.hpp"

namespace riposte::web {

struct Question {
    /// Who asks. A client's new question cuts its last one short; other clients wait their turn.
    std::string client;
    Game game;
    Limits limits = {};
    int skill_level = 20;
    int line_count = 1;
};

struct Thoughts {
    Decision decision;
    /// The deepest of each rank, best first.
    std::vector<Line> lines;
    /// Empty unless the decision was drawn at random.
    Odds odds;
    /// Whether another question has come since.
    bool is_superseded = false;
};

class SharedEngine {
public:
    explicit SharedEngine(const Options& options = {}) : engine_(options) {}

    /// Blocks until the search ends. Any thread may call it.
    Thoughts think(Question question);

private:
    std::mutex mutex_;
    Engine engine_;
    std::string last_client_;
    std::atomic<std::uint64_t> questions_ = 0;
};

}  // namespace riposte::web
