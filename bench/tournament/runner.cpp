#include "bench/tournament/runner.hpp"

#include <fmt/format.h>

#include <cmath>
#include <mutex>
#include <set>

#include "bench/openings/random_openings.hpp"
#include "bench/openings/setups.hpp"
#include "bench/tournament/input_hashes.hpp"
#include "bench/tournament/output_checks.hpp"
#include "bench/tournament/players/engine_fault.hpp"
#include "bench/tournament/results/folder.hpp"
#include "bench/tournament/results/summary.hpp"
#include "movegen/game/shuffle.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/thread.hpp"

namespace riposte::tournament {
namespace {

/// By engine index: the running engine, or null.
using Players = std::vector<std::unique_ptr<Player>>;

/// Gives the opening of each round. Thread-safe.
class RoundOpenings {
public:
    explicit RoundOpenings(const MatchSettings& settings) : settings_(settings) {
        if (settings.book || settings.own_setup) return;
        random_openings_.emplace(
            settings.variant,
            settings.setups.empty() ? openings::select_setups(*settings.variant) : settings.setups,
            settings.seed, settings.plies.value_or(openings::RandomOpenings::default_plies));
    }

    Game of_round(std::int64_t round) {
        if (!random_openings_) {
            if (settings_.book) return settings_.book->make(round);
            Random random(derive_seed(settings_.seed, round));
            return new_game(settings_.variant, random);
        }
        // A random opening takes several searches, so the latest is cached for the round's other
        // games.
        const std::lock_guard lock(mutex_);
        if (!latest_ || latest_->first != round) {
            latest_.emplace(round, random_openings_->make(round));
        }
        return latest_->second;
    }

private:
    const MatchSettings& settings_;
    std::optional<openings::RandomOpenings> random_openings_;
    std::mutex mutex_;
    std::optional<std::pair<std::int64_t, Game>> latest_;
};

/// Plays one game at a time with its own engine processes. Each thread has one.
class Worker {
public:
    Worker(const MatchSettings& settings, const MatchContext& context, Players players)
        : settings_(settings), context_(context), players_(std::move(players)) {
        players_.resize(settings.engines.size());
    }

    PlayedGame play(GameIndex index, const Pairing& pairing, const Game& opening) {
        stop_engines_except(pairing.engines);
        const auto participant = [&](Color color) {
            const int engine = pairing.engines[color];
            // Each side has its own seed, so that neither can predict the other's bids.
            return Participant{settings_.engines[engine], players_[engine],
                               derive_seed(~settings_.seed, 2 * index + color)};
        };
        while (true) {
            const int resumptions = StopSignal::resumptions();
            PlayedGame played = play_game(opening, {participant(white), participant(black)},
                                          settings_.adjudication, context_);
            // A forfeit while this process was suspended is not the engine's fault, so the game is
            // replayed.
            if (!played.is_forfeit || resumptions == StopSignal::resumptions()) return played;
        }
    }

    void stop_engines_except(const std::array<int, 2>& kept) {
        for (int engine = 0; engine < static_cast<int>(players_.size()); ++engine) {
            if (!players_[engine] || engine == kept[0] || engine == kept[1]) continue;
            players_[engine]->quit();
            players_[engine].reset();
        }
    }

private:
    const MatchSettings& settings_;
    const MatchContext& context_;
    Players players_;
};

/// The state that the threads share: the remaining games, their openings and the folder.
class Scheduler {
public:
    Scheduler(const MatchSettings& settings, const Manifest& manifest,
              const MatchCallbacks& callbacks)
        : folder_(settings.folder, manifest),
          openings_(settings),
          callbacks_(callbacks),
          games_at_start_(standings().game_count()) {
        folder_.write_reports();
        show_progress();
    }
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    ~Scheduler() { callbacks_.on_progress(""); }

    const Standings& standings() const { return folder_.standings(); }
    void write_reports() const { folder_.write_reports(); }

    void play_games(Worker& worker) {
        while (const std::optional<GameIndex> index = claim_next_game()) {
            const Pairing pairing = standings().schedule().pairing(*index);
            record(*index, worker.play(*index, pairing, openings_.of_round(pairing.round)));
        }
        worker.stop_engines_except({-1, -1});
    }

private:
    std::optional<GameIndex> claim_next_game() {
        const std::lock_guard lock(mutex_);
        const Schedule& schedule = standings().schedule();
        for (; next_ < schedule.end(); ++next_) {
            if (!schedule.contains(next_) || standings().has(next_)) continue;
            // After an SPRT verdict, only the pairs that have begun are completed.
            const GameIndex partner = partner_of(next_);
            if (standings().verdict() == Verdict::open || standings().has(partner) ||
                running_.contains(partner)) {
                running_.insert(next_);
                return next_++;
            }
        }
        return std::nullopt;
    }

    void record(GameIndex index, const PlayedGame& played) {
        const StoredGame game = store_game(played, index, standings().manifest());
        const std::lock_guard lock(mutex_);
        const bool had_repeats = standings().repeated_games() > 0;
        folder_.add(game);
        folder_.flush();
        running_.erase(index);
        const std::array<int, 2> engines = standings().schedule().pairing(index).engines;
        const std::vector<std::string>& names = standings().manifest().engines();
        const std::string title = fmt::format("game {}, {} vs {}", index + 1, names[engines[white]],
                                              names[engines[black]]);
        if (played.is_forfeit) callbacks_.on_notice(fmt::format("{}: {}", title, played.ending));
        if (!had_repeats && standings().repeated_games() > 0) {
            callbacks_.on_notice(
                "note: the engines are repeating games, which adds no information. More openings "
                "or a clock would vary the games.");
        }
        callbacks_.on_game(fmt::format("Finished {}: {} {{{}}}  {}", title,
                                       result_text(played.record.result), played.ending,
                                       progress_line(standings(), std::nullopt)));
        if (now() - last_report_ >= std::chrono::seconds(5)) {
            folder_.write_reports();
            last_report_ = now();
        }
        show_progress();
    }

    void show_progress() const {
        const auto games = static_cast<double>(standings().game_count());
        auto games_left = static_cast<double>(standings().schedule().game_count()) - games;
        const double ratio = standings().log_likelihood_ratio();
        if (const auto& sprt = standings().manifest().sprt(); sprt && ratio != 0) {
            // Assumes that the log-likelihood ratio keeps moving towards its bound at the same
            // rate.
            const double bound = ratio > 0 ? sprt->upper_bound() : sprt->lower_bound();
            games_left = std::clamp(games * (bound / ratio - 1), 0.0, games_left);
        }
        std::optional<std::chrono::seconds> left;
        if (const double done = games - static_cast<double>(games_at_start_); done > 0) {
            const double seconds = std::chrono::duration<double>(now() - start_).count();
            left.emplace(std::llround(games_left * seconds / done));
        }
        callbacks_.on_progress(progress_line(standings(), left));
    }

    std::mutex mutex_;
    MatchFolder folder_;
    RoundOpenings openings_;
    const MatchCallbacks& callbacks_;
    GameIndex next_ = 0;
    std::set<GameIndex> running_;
    std::int64_t games_at_start_;
    Instant start_ = now();
    Instant last_report_ = now();
};

/// An engine that fails to start is a usage error. It must not produce a match of forfeits.
Players start_every_engine(const MatchSettings& settings, const MatchContext& context) {
    Players players;
    for (const EngineSettings& engine : settings.engines) {
        try {
            players.push_back(Player::start(engine, context));
        } catch (const EngineFault& fault) {
            throw InputError(fmt::format("engine {} {} when it is started with proto={}",
                                         engine.name, fault.what(),
                                         engine.protocol == Protocol::uci ? "uci" : "xboard"));
        }
    }
    return players;
}

/// Runs `work(0)` to `work(count - 1)` in parallel. The first error stops the others and is
/// rethrown.
void run_threads(int count, StopSignal& stop, const std::function<void(int)>& work) {
    std::mutex mutex;
    std::exception_ptr first_error;
    const auto guarded = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const Stopped&) {
            // The unfinished game is played again when the match is resumed.
        } catch (const std::exception&) {
            const std::lock_guard lock(mutex);
            if (!first_error) first_error = std::current_exception();
            stop.request();
        }
    };
    std::vector<Thread> threads;
    guarded([&] {
        for (int number = 0; number < count; ++number) {
            threads.emplace_back([&, number] { guarded([&] { work(number); }); });
        }
    });
    for (Thread& thread : threads) thread.join();
    if (first_error) std::rethrow_exception(first_error);
}

}  // namespace

Standings run_match(const MatchSettings& settings, StopSignal& stop,
                    const MatchCallbacks& callbacks) {
    InputHashes inputs(settings);
    const Manifest manifest = settings.manifest(inputs.hashes());
    check_outputs(settings, inputs.files());
    check_folder(settings.folder, manifest);
    if (settings.book) {
        for (const std::string& note : settings.book->notes()) callbacks.on_notice(note);
    }

    MatchContext context{settings.variant, stop};
    std::optional<Journal> log;
    if (settings.log_file) {
        log.emplace(*settings.log_file);
        context.log = [&log, start = now()](const std::string& line) {
            const double seconds = std::chrono::duration<double>(now() - start).count();
            log->append(fmt::format("{:.4f} {}\n", seconds, line));
        };
    }
    context.warn = callbacks.on_notice;
    Players first_players = start_every_engine(settings, context);
    context.warn = nullptr;
    context.before_start = [&](const EngineSettings& engine) { inputs.check_unchanged(engine); };

    Scheduler scheduler(settings, manifest, callbacks);
    run_threads(settings.concurrency, stop, [&](int number) {
        Worker worker(settings, context, number == 0 ? std::move(first_players) : Players());
        scheduler.play_games(worker);
    });
    scheduler.write_reports();
    return scheduler.standings();
}

}  // namespace riposte::tournament
