#include "engine/engine.hpp"

#include "engine/setup_strategy.hpp"

#include <random>

#include "engine/search_queue.hpp"
#include "movegen/support/error.hpp"

namespace riposte {

Engine::Engine(Options options)
    : options_(std::move(options)),
      variant_(options_.variant()),
      game_(variant_),
      searches_(std::make_unique<SearchQueue>(options_.hash_megabytes)) {
    if (options_.threads > 1) resize_workspace("Threads", options_, {});
    reseed();
}

Engine::~Engine() {
    stop();
    wait();
}

void Engine::set_option(std::string_view name, std::string_view value,
                        const std::function<void(std::string_view)>& on_late_error) {
    Options changed = options_;
    const std::string option = changed.set(name, value);
    if (option == "Hash" || option == "Threads") resize_workspace(option, changed, on_late_error);
    const bool has_new_rules = option == "UCI_Variant" || option == "VariantPath" ||
                               changed.chess960 != options_.chess960 ||
                               changed.check_forfeits_gate != options_.check_forfeits_gate;
    options_ = std::move(changed);
    if (option == "EvalFile" || option == "TablePath" || option == "Clear Hash")
        clear_search_state();
    if (option == "Seed") reseed();
    if (has_new_rules) {
        variant_ = options_.variant();
        new_game();
    }
}

void Engine::resize_workspace(const std::string& option, const Options& wanted,
                              const std::function<void(std::string_view)>& on_late_error) {
    const std::string error =
        "not enough memory or threads; lower " + option + ", whose old value stays";
    const auto has_failed = std::make_shared<bool>(false);
    const bool must_wait = is_searching();
    searches_->then(
        [=, this, hash = wanted.hash_megabytes, threads = wanted.threads](Workspace& workspace) {
            const std::size_t old_threads = workspace.threads.size();
            try {
                if (option == "Threads") {
                    workspace.set_thread_count(threads);
                } else if (hash != hash_in_use_) {
                    workspace.table.resize(hash);
                    hash_in_use_ = hash;
                }
            } catch (const std::exception&) {
                workspace.set_thread_count(old_threads);
                *has_failed = true;
                if (must_wait && on_late_error) on_late_error(error);
            }
        });
    if (must_wait) return;
    wait();
    if (*has_failed) throw InputError(error);
}

void Engine::reseed() {
    std::uint64_t seed = options_.seed;
    if (seed == 0) seed = derive_seed(std::random_device()(), std::random_device()());
    searches_->then([seed](Workspace& workspace) { workspace.random = Random(seed); });
}

void Engine::clear_search_state() {
    searches_->then([](Workspace& workspace) { workspace.clear(); });
}

void Engine::set_game(Game game) {
    // Equal positions of different variants have the same key.
    if (game.variant().name != game_.variant().name) clear_search_state();
    game_ = std::move(game);
}

void Engine::new_game() {
    game_ = Game(variant_);
    clear_search_state();
}

void Engine::go(Limits limits, SearchListener listener) {
    stop_unlimited();
    if (const Action army = preferred_army(game_, options_.army);
        army && limits.candidates.empty()) {
        limits.candidates = {army};
    }
    searches_->submit(game_,
                      {.limits = std::move(limits),
                       .networks = options_.networks,
                       .tables = options_.tables,
                       .multi_pv = options_.multi_pv,
                       .rating = options_.rating(),
                       .varies_opening = options_.vary_opening && !options_.analyse_mode,
                       .move_overhead = options_.move_overhead},
                      std::move(listener));
}

void Engine::stop() { searches_->stop(); }
void Engine::stop_unlimited() { searches_->stop_unlimited(); }
void Engine::ponder_hit() { searches_->ponder_hit(); }
bool Engine::is_searching() const { return searches_->is_searching(); }
void Engine::wait(const std::function<void()>& on_pulse) { searches_->wait(on_pulse); }

void Engine::after_searches(std::function<void()> task) {
    searches_->then([task = std::move(task)](Workspace&) { task(); });
    if (!is_searching()) wait();
}

Decision Engine::decide(Limits limits) {
    Decision result;
    go(std::move(limits),
       {.on_decision = [&result](const Game&, const Decision& decision) { result = decision; }});
    wait();
    return result;
}

}  // namespace riposte
