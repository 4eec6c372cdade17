#include "engine/engine.hpp"

#include <list>
#include <random>

#include "engine/game_search.hpp"
#include "engine/job_queue.hpp"
#include "movegen/support/error.hpp"

namespace riposte {
namespace {

std::uint64_t seed_or_entropy(std::uint64_t seed) {
    return seed != 0 ? seed : derive_seed(std::random_device()(), std::random_device()());
}

bool ends_by_itself(const Limits& limits, Color actor) {
    return !limits.infinite && (limits.depth || limits.nodes || limits.mate || limits.move_time ||
                                limits.clocks[actor]);
}

/// A search from `go` until its decision.
struct Request {
    Request(Game searched, Task asked, Listener told)
        : game(std::move(searched)), task(std::move(asked)), listener(std::move(told)) {
        signals.pondering = task.limits.ponder;
    }

    Game game;
    Task task;
    Listener listener;
    Signals signals;
};

}  // namespace

class Engine::Implementation {
public:
    Options options;
    VariantPtr variant = options.variant();
    Game game{variant};

    /// Only jobs touch it, or the caller while there are none.
    Workspace workspace{static_cast<std::size_t>(options.hash_megabytes), seed_or_entropy(0)};

    void submit(Task task, Listener listener) {
        {
            const std::lock_guard lock(mutex_);
            requests_.push_back(
                std::make_shared<Request>(game, std::move(task), std::move(listener)));
        }
        jobs.add([this] { serve_oldest(); });
    }

    template <class Function>
    void signal_each(Function signal) {
        {
            const std::lock_guard lock(mutex_);
            for (const auto& request : requests_) signal(*request);
        }
        signalled_.notify_all();
    }

    bool is_searching() {
        const std::lock_guard lock(mutex_);
        return !requests_.empty();
    }

    /// Makes room for the hash table and the threads. Behind a search this has to wait, and then a
    /// lack of memory just leaves the old size.
    void resize(const Options& wanted) {
        const auto job = [this, hash = wanted.hash_megabytes, threads = wanted.threads] {
            try {
                workspace.set_thread_count(threads);
                workspace.table.resize(hash);
            } catch (const std::bad_alloc&) {
                return false;
            }
            return true;
        };
        if (is_searching()) return jobs.add(job);
        jobs.wait();
        if (!job()) throw InputError("there is not enough memory for that; the old value stays");
    }

private:
    void serve_oldest() {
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

    Decision run(Request& request) {
        const Listener& listener = request.listener;
        Task task = request.task;
        if (listener.on_line) {
            task.on_line = [&](const Line& line) { listener.on_line(request.game, line); };
        }
        if (listener.on_odds) {
            task.on_odds = [&](const Odds& odds) { listener.on_odds(request.game, odds); };
        }
        // A fixed time is for the search itself, however long it has queued.
        if (task.limits.move_time) request.signals.clock_start = std::chrono::steady_clock::now();
        return search_game(request.game, std::move(task), workspace, request.signals);
    }

    std::mutex mutex_;
    std::condition_variable signalled_;
    std::list<std::shared_ptr<Request>> requests_;

public:
    /// Last, so that its thread ends before anything that it uses.
    JobQueue jobs;
};

Engine::Engine() : self_(std::make_unique<Implementation>()) {}

Engine::~Engine() {
    stop();
    wait();
}

const Options& Engine::options() const { return self_->options; }

void Engine::set_option(std::string_view name, std::string_view value) {
    Options changed = self_->options;
    const std::string option = changed.set(name, value);
    if (changed.hash_megabytes != options().hash_megabytes ||
        changed.threads != options().threads) {
        self_->resize(changed);
    }
    const bool has_new_rules = changed.variant_name != options().variant_name ||
                               changed.variant_path != options().variant_path ||
                               changed.chess960 != options().chess960 ||
                               changed.check_forfeits_gate != options().check_forfeits_gate;
    self_->options = std::move(changed);
    if (option == "EvalFile") {
        self_->jobs.add([this] { self_->workspace.clear(); });
    }
    if (option == "Seed") {
        self_->jobs.add([this, seed = seed_or_entropy(options().seed)] {
            self_->workspace.random = Random(seed);
        });
    }
    if (has_new_rules || option == "UCI_Variant" || option == "VariantPath") {
        self_->variant = options().variant();
        new_game();
    }
}

const VariantPtr& Engine::variant() const { return self_->variant; }
const Game& Engine::game() const { return self_->game; }

void Engine::set_game(Game game) {
    // Keys do not tell the variants apart.
    if (game.variant().name != self_->game.variant().name) new_game();
    self_->game = std::move(game);
}

void Engine::new_game() {
    self_->game = Game(self_->variant);
    self_->jobs.add([this] { self_->workspace.clear(); });
}

void Engine::go(Limits limits, Listener listener) {
    stop_unlimited();
    if (options().army && game().phase() == Phase::army && limits.candidates.empty()) {
        limits.candidates = {game().parse(army_token(*options().army))};
    }
    self_->submit({.limits = std::move(limits),
                   .networks = options().networks,
                   .multi_pv = options().multi_pv,
                   .skill_level = options().skill_level,
                   .move_overhead = options().move_overhead},
                  std::move(listener));
}

void Engine::stop() {
    self_->signal_each([](Request& request) { request.signals.stop = true; });
}

void Engine::stop_unlimited() {
    self_->signal_each([](Request& request) {
        const bool has_limit = ends_by_itself(request.task.limits, request.game.actor());
        if (request.signals.pondering || !has_limit) request.signals.stop = true;
    });
}

void Engine::ponder_hit() {
    self_->signal_each([](Request& request) {
        if (!request.signals.pondering) return;
        request.signals.clock_start = std::chrono::steady_clock::now();
        request.signals.pondering = false;
    });
}

bool Engine::is_searching() const { return self_->is_searching(); }
void Engine::wait() { self_->jobs.wait(); }

Decision Engine::decide(Limits limits) {
    Decision result;
    go(std::move(limits),
       {.on_decision = [&result](const Game&, const Decision& decision) { result = decision; }});
    wait();
    return result;
}

}  // namespace riposte
