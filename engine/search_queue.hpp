// Internal: the queue of requested searches, which run one at a time on the engine's thread.
#pragma once

#include <list>

#include "engine/engine.hpp"
#include "search/task.hpp"
#include "search/threads/job_queue.hpp"
#include "search/threads/workspace.hpp"

namespace riposte {

class SearchQueue {
public:
    explicit SearchQueue(std::size_t hash_megabytes) : workspace_(hash_megabytes) {}

    void submit(const Game& game, SearchTask task, SearchListener listener);
    /// Runs `change` after the searches that are already queued, and before any later one.
    void then(std::function<void(Workspace&)> change);

    void stop();
    void stop_unlimited();
    void ponder_hit();
    bool is_searching();
    void wait(const std::function<void()>& on_pulse) { jobs_.wait(on_pulse); }

private:
    /// A search, from `go` until its result is reported.
    struct Request {
        Request(Game searched_game, SearchTask search_task, SearchListener search_listener);

        Game game;
        SearchTask task;
        SearchListener listener;
        Signals signals;
    };

    void signal_each(void (*signal)(Request&));
    void run_oldest();
    Decision run(Request& request);

    Workspace workspace_;
    std::mutex mutex_;
    std::condition_variable signalled_;
    std::list<std::shared_ptr<Request>> requests_;
    /// Declared last, so that its thread ends before the other members are destroyed.
    JobQueue jobs_;
};

}  // namespace riposte
