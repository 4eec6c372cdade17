// Internal: the engine as front ends see it: options, a game, and searches that report back.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "engine/options.hpp"
#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte {

class SearchQueue;

/// Called on the engine's own thread with the game that is being searched. Any may be empty. They
/// may call `stop`, but nothing else of the engine.
struct Listener {
    std::function<void(const Game&, const Line&)> on_line = {};
    /// Before a decision that is drawn at random, such as a bid.
    std::function<void(const Game&, const Odds&)> on_odds = {};
    /// Only in a search that has lasted some seconds.
    std::function<void(const Game&, const Focus&)> on_focus = {};
    /// Exactly once for each `go`, and last.
    std::function<void(const Game&, const Decision&)> on_decision = {};
};

/// Call it from one thread at a time. Only `wait` and the destructor block: a search works on its
/// own copy of the game and the options, so changes take effect with the next one.
class Engine {
public:
    explicit Engine(Options options = {});
    /// Stops any search and waits for it.
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const Options& options() const { return options_; }
    /// Throws an InputError and keeps the old value if the new one is bad. An option that changes
    /// the rules also sets up their start position. Behind a search, a want of memory shows only
    /// later, and is told to `on_late_error` on the engine's own thread.
    void set_option(std::string_view name, std::string_view value,
                    const std::function<void(std::string_view)>& on_late_error = {});

    /// The variant that the options select.
    const VariantPtr& variant() const { return variant_; }
    const Game& game() const { return game_; }
    /// The game may be of any variant.
    void set_game(Game game);
    /// Sets up the start position and forgets what earlier searches learned.
    void new_game();

    /// Searches for whoever is to act, never looking at a sealed choice. It waits its turn behind
    /// an earlier search that has a limit, and stops one that has none.
    void go(Limits limits, Listener listener);
    /// Ends every search asked for so far; each still reports its decision.
    void stop();
    /// Ends only the searches that would never end by themselves.
    void stop_unlimited();
    /// The expected reply was played: the pondering search goes on under its limits.
    void ponder_hit();
    bool is_searching() const;
    /// Until every search has reported its decision. Meanwhile calls `on_pulse`, which may call
    /// `stop`, some 40 times a second. In a build without threads, this is where searches run.
    void wait(const std::function<void()>& on_pulse = {});

    /// Runs `task` once the searches asked for so far have reported their decisions.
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
