// Internal: the engine as the front ends see it: options, a game, and asynchronous searches.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "engine/options.hpp"
#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte {

class SearchQueue;

/// Callbacks, which run on the engine's thread and receive the game being searched. Any may be
/// empty. The only method of Engine that they may call is `stop`.
struct SearchListener {
    std::function<void(const Game&, const PvLine&)> on_line = {};
    /// Called before a result that is sampled at random, such as a bid.
    std::function<void(const Game&, const MixedStrategy&)> on_strategy = {};
    /// Called only once a search has lasted three seconds.
    std::function<void(const Game&, const CurrentMove&)> on_current_move = {};
    /// Called exactly once for each `go`, and last.
    std::function<void(const Game&, const Decision&)> on_decision = {};
};

/// Use it from one thread at a time. A search has its own copy of the game and the options, so
/// changes do not wait for it, and take effect with the next search.
class Engine {
public:
    explicit Engine(Options options = {});
    /// Stops any search and waits for it.
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const Options& options() const { return options_; }
    /// Throws an InputError and keeps the old value if the new one is invalid. An option that
    /// changes the rules also sets up the start position. During a search, Hash and Threads change
    /// only after it ends, and a failure goes to `on_late_error` on the engine's thread.
    void set_option(std::string_view name, std::string_view value,
                    const std::function<void(std::string_view)>& on_late_error = {});

    /// The variant that the options select.
    const VariantPtr& variant() const { return variant_; }
    const Game& game() const { return game_; }
    /// The game may be of any variant.
    void set_game(Game game);
    /// Sets up the start position, and clears the transposition table and the histories.
    void new_game();

    /// Starts a search for the side to move, which never looks at a sealed choice. It is queued
    /// behind an earlier search that has a limit, and stops one that has none.
    void go(Limits limits, SearchListener listener);
    /// Stops all running and queued searches. Each still reports its result.
    void stop();
    /// Stops only the searches that have no limit, and those that are pondering.
    void stop_unlimited();
    /// The expected reply was played: the pondering search goes on under its limits.
    void ponder_hit();
    bool is_searching() const;
    /// Blocks until every search has reported its result. Meanwhile calls `on_pulse` about 40 times
    /// a second, and that may call `stop`. In a build without threads, searches run here.
    void wait(const std::function<void()>& on_pulse = {});

    /// Runs `task` after all running and queued searches have reported their results.
    void after_searches(std::function<void()> task);

    /// `go` and `wait` in one.
    Decision decide(Limits limits);

private:
    void resize_workspace(const std::string& option, const Options& wanted,
                          const std::function<void(std::string_view)>& on_late_error);
    void reseed();
    void clear_search_state();

    Options options_;
    /// Only the engine's own thread touches it.
    int hash_in_use_ = options_.hash_megabytes;
    VariantPtr variant_;
    Game game_;
    std::unique_ptr<SearchQueue> searches_;
};

}  // namespace riposte
