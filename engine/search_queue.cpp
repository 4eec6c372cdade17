#include "engine/search_queue.hpp"

#include "engine/game_search.hpp"

namespace riposte {
namespace {

bool has_limit(const SearchTask& task, Color actor) {
    const Limits& limits = task.limits;
    return !limits.infinite &&
           (task.rating || limits.depth || limits.nodes || limits.soft_node_limit || limits.mate ||
            limits.move_time || limits.clocks[actor]);
}

}  // namespace

SearchQueue::Request::Request(Game searched_game, SearchTask search_task,
                              SearchListener search_listener)
    : game(std::move(searched_game)),
      task(std::move(search_task)),
      listener(std::move(search_listener)) {
    signals.pondering = task.limits.ponder;
}

void SearchQueue::submit(const Game& game, SearchTask task, SearchListener listener) {
    {
        const std::lock_guard lock(mutex_);
        requests_.push_back(std::make_shared<Request>(game, std::move(task), std::move(listener)));
    }
    jobs_.add([this] { run_oldest(); });
}

void SearchQueue::then(std::function<void(Workspace&)> change) {
    jobs_.add([this, change = std::move(change)] { change(workspace_); });
}

void SearchQueue::signal_each(void (*signal)(Request&)) {
    {
        const std::lock_guard lock(mutex_);
        for (const auto& request : requests_) signal(*request);
    }
    signalled_.notify_all();
}

void SearchQueue::stop() {
    signal_each([](Request& request) { request.signals.stop = true; });
}

void SearchQueue::stop_unlimited() {
    signal_each([](Request& request) {
        const bool is_limited = has_limit(request.task, request.game.actor());
        if (request.signals.pondering || !is_limited) request.signals.stop = true;
    });
}

void SearchQueue::ponder_hit() {
    signal_each([](Request& request) {
        if (!request.signals.pondering) return;
        request.signals.clock_start = std::chrono::steady_clock::now();
        request.signals.pondering = false;
    });
}

bool SearchQueue::is_searching() {
    const std::lock_guard lock(mutex_);
    return !requests_.empty();
}

void SearchQueue::run_oldest() {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Request> request = requests_.front();
    lock.unlock();
    const Decision decision = run(*request);

    lock.lock();
    const Signals& signals = request->signals;
    signalled_.wait(lock, [&] {
        return signals.stop || (!request->task.limits.infinite && !signals.pondering);
    });
    requests_.pop_front();
    lock.unlock();
    if (request->listener.on_decision) request->listener.on_decision(request->game, decision);
}

Decision SearchQueue::run(Request& request) {
    const SearchListener& listener = request.listener;
    SearchTask task = request.task;
    if (listener.on_line) {
        task.on_line = [&](const PvLine& line) { listener.on_line(request.game, line); };
    }
    if (listener.on_strategy) {
        task.on_strategy = [&](const MixedStrategy& strategy) {
            listener.on_strategy(request.game, strategy);
        };
    }
    if (listener.on_current_move) {
        task.on_current_move = [&](const CurrentMove& current_move) {
            listener.on_current_move(request.game, current_move);
        };
    }
    // `movetime` does not include the time spent in the queue.
    if (task.limits.move_time) request.signals.clock_start = std::chrono::steady_clock::now();
    return search_game(request.game, std::move(task), workspace_, request.signals);
}

}  // namespace riposte
