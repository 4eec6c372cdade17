#include <fmt/format.h>

#include <limits>

#include "bench/design/value/trial.hpp"
#include "bench/design/value/value_report.hpp"
#include "bench/selfplay/generation.hpp"
#include "engine/options.hpp"
#include "eval/parallel.hpp"
#include "movegen/pieces/betza.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {
namespace {

selfplay::GenerationSettings read_value_settings(const Flags& flags) {
    const VariantPtr trial = value::trial_variant(trim(flags.text("piece")));
    const int cores = std::min(core_count(), max_threads);
    selfplay::PlaySettings play;
    play.variant = trial;
    play.nodes = static_cast<std::uint64_t>(flags.integer("nodes", 600, 1, 1'000'000'000));
    play.seed = static_cast<std::uint64_t>(
        flags.integer("seed", 1, 0, std::numeric_limits<std::int64_t>::max()));
    play.make_start = std::bind_front(value::trial_start, trial);
    return {.play = play,
            .folder = flags.text("out"),
            .games = flags.integer("games", 1600, 1, 1'000'000'000),
            .shard = Shard::parse(flags.text("shard", "1/1")),
            .threads = static_cast<int>(flags.integer("threads", cores, 1, max_threads))};
}

void show_progress(const value::ValueEstimator& estimator, std::int64_t planned) {
    const std::optional<Estimate> estimate = estimator.estimate();
    fmt::print(
        stderr, "\r\x1B[K{} of {} games{}", estimator.games(), planned,
        estimate ? fmt::format(": {:.1f} +/- {:.1f}", estimate->value, estimate->error) : "");
}

}  // namespace

int run_value(Arguments arguments) {
    Flags flags(
        "value",
        "Measures a piece's value by games against orthodox pieces. With --out, run the same "
        "command to resume, or raise --games to narrow the interval.",
        "--piece mRcpR --out cannon");
    flags.add_value("piece", "BETZA", "How the piece moves");
    flags.add_value("games", "N", "The number of games, over all shards (default 1600)");
    flags.add_value("out", "DIR", "The folder for the games and report.html");
    flags.add_value("nodes", "N", "Soft node limit for each move (default 600)");
    flags.add_value("threads", "N", "Games to play at once (default: one for each core)");
    flags.add_value("seed", "N", "The random seed (default 1)");
    flags.add_value("shard", "I/N", "Play only every Nth game, starting with game I");
    if (!flags.parse(arguments)) return exit_done;
    if (!flags.has("piece")) throw InputError("give --piece, as in --piece NN; see --help");
    if (flags.has("shard") && flags.text("out").empty()) throw InputError("--shard needs --out");

    selfplay::GenerationSettings generation = read_value_settings(flags);
    if (!generation.folder.empty()) value::check_page_path(generation.folder);
    for (const std::string& note : betza_notes(trim(flags.text("piece")))) {
        fmt::print(stderr, "note: {}\n", note);
    }
    value::ValueEstimator estimator(generation.play.variant);
    generation.on_record = [&](const selfplay::GameRecord& record) { estimator.add(record); };
    const bool is_terminal = shows_progress();
    generate(generation, [&](selfplay::Progress progress) {
        if (is_terminal && progress.games % 10 == 0) {
            show_progress(estimator, generation.shard.share_of(generation.games));
        }
    });
    if (is_terminal) fmt::print(stderr, "\r\x1B[K");
    if (!generation.folder.empty()) value::write_page(estimator, generation.folder);
    fmt::print("{}", report_text(estimator));
    return estimator.estimate() || flags.has("shard") ? exit_done : exit_check_failed;
}

}  // namespace riposte::cli
