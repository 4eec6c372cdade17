#include <fmt/format.h>

#include <cstdio>

#include "bench/human/model_fit.hpp"
#include "bench/support/output_file.hpp"
#include "engine/options.hpp"
#include "engine/rated/move_model.hpp"
#include "eval/parallel.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/record_files.hpp"

namespace riposte::cli {
namespace {

/// Every tenth game is kept out of the fit. bench/peers/human_moves.py judges by the same ones.
constexpr std::size_t held_out_every = 10;
/// More would not judge the fit much better.
constexpr std::size_t max_held_out_games = 300;

constexpr std::string_view first_line =
    "// The weights of the human move model, from `riposte fit`.";
constexpr FileFormat weights_format = {
    "the weights of the human move model",
    [](std::string_view start) { return start.starts_with(first_line); }};

struct RatedGames {
    std::vector<pgn::Record> training;
    std::vector<pgn::Record> held_out;
};

/// Keeps the first rated games, until they have `max_positions`. Returns the exit status.
int read_rated_games(const Flags& flags, std::size_t max_positions, RatedGames& games) {
    std::size_t positions = 0;
    return for_each_record(flags, [&](pgn::Record& record, std::size_t number) {
        if (!human::rating_of(record, white) && !human::rating_of(record, black)) return;
        if (number % held_out_every == 0) {
            if (games.held_out.size() < max_held_out_games)
                games.held_out.push_back(std::move(record));
        } else if (positions < max_positions) {
            positions += record.game.ply_count();
            games.training.push_back(std::move(record));
        }
    });
}

std::vector<human::Sample> samples_of(const std::vector<pgn::Record>& games,
                                      const NetworkChoice& networks, int threads) {
    std::vector<std::vector<human::Sample>> by_game(games.size());
    std::atomic<std::size_t> done = 0;
    for_each_in_parallel(threads, games.size(), [&](std::size_t game) {
        by_game[game] = human::samples_of(games[game], networks, game);
        if (shows_progress()) fmt::print(stderr, "\rsearched {} of {} games", ++done, games.size());
    });
    if (shows_progress()) fmt::print(stderr, "\n");
    std::vector<human::Sample> samples;
    for (std::vector<human::Sample>& of_game : by_game) {
        std::ranges::move(of_game, std::back_inserter(samples));
    }
    return samples;
}

std::string weights_text(const std::vector<float>& weights, std::size_t positions) {
    constexpr std::size_t per_line = 10;
    std::string text = fmt::format(
        "{}\n// They are fitted to {} positions. docs/contributors/rated-opponent.md credits the "
        "games.",
        first_line, positions);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        text += fmt::format("{}{:.4f}F,", i % per_line == 0 ? '\n' : ' ', weights[i]);
    }
    return text + '\n';
}

}  // namespace

int run_fit(Arguments arguments) {
    Flags flags("fit",
                "Fits the rated opponent's move model to games between people. The games need the "
                "tags WhiteElo and BlackElo.",
                "--out engine/rated/weights.inc games.pgn");
    flags.add_value("out", "FILE", "The weights to write; the next build embeds them");
    flags.add_value("positions", "N", "The most positions to fit, at 5 KB each (default 450000)");
    flags.add_value("epochs", "N", "Passes over the positions (default 5)");
    flags.add_value("threads", "N", "Threads, which do not change the result (default all cores)");
    add_record_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty()) throw InputError("give --out; see --help");
    const auto max_positions = flags.integer("positions", 450'000, 1, 100'000'000);
    const auto epochs = static_cast<int>(flags.integer("epochs", 5, 1, 1000));
    const auto threads = static_cast<int>(flags.integer("threads", core_count(), 1, max_threads));
    check_output(flags.text("out"), weights_format,
                 Paths(flags.operands().begin(), flags.operands().end()));
    if (!is_directory(std::filesystem::absolute(flags.text("out")).parent_path())) {
        throw InputError(
            fmt::format("cannot write {}: its folder does not exist", flags.text("out")));
    }
    const NetworkChoice networks = read_engine_flags(flags).networks;

    RatedGames games;
    const int status = read_rated_games(flags, max_positions, games);
    const std::vector<human::Sample> training = samples_of(games.training, networks, threads);
    const std::vector<human::Sample> held_out = samples_of(games.held_out, networks, threads);
    if (training.empty() || held_out.empty()) {
        throw InputError(
            "there is no rated game to fit or to validate on: every tenth game of a file is held "
            "out, and both sets need moves and a WhiteElo or BlackElo tag");
    }
    fmt::print("{} training positions, {} validation positions\n", training.size(),
               held_out.size());
    const auto print_epoch = [epochs](const human::EpochReport& report) {
        fmt::print(
            "epoch {} of {}: training loss {:.3f}, validation loss {:.3f}, top-1 accuracy "
            "{:.1f}%\n",
            report.epoch, epochs, report.training.log_loss, report.held_out.log_loss,
            100 * report.held_out.top_move_share);
        std::fflush(stdout);
    };
    const std::vector<float> weights = human::fit_model(training, held_out, epochs, print_epoch);
    write_output(flags.text("out"), weights_format, weights_text(weights, training.size()));
    return status;
}

}  // namespace riposte::cli
