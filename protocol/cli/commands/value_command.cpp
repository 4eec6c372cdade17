#include <fmt/format.h>

#include "bench/design/value/trial.hpp"
#include "bench/design/value/value_report.hpp"
#include "eval/parallel.hpp"
#include "movegen/pieces/betza.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/selfplay/generation_flags.hpp"

namespace riposte::cli {
namespace {

selfplay::PlaySettings trial_settings(std::string_view betza) {
    selfplay::PlaySettings play;
    play.variant = value::trial_variant(betza);
    play.make_start = std::bind_front(value::trial_start, play.variant);
    return play;
}

void show_progress(const value::ValueEstimator& estimator, std::int64_t planned) {
    const std::optional<Estimate> estimate = estimator.estimate();
    fmt::print(
        stderr, "\r\x1B[K{} of {} games{}", estimator.games(), planned,
        estimate ? fmt::format(": {:.1f} +/- {:.1f}", estimate->value, estimate->error) : "");
}

}  // namespace

int run_value(Arguments arguments) {
    const GenerationDefaults defaults = {
        .games = 1600, .nodes = 600, .threads = std::min(core_count(), max_threads)};
    Flags flags(
        "value",
        "Measures a piece's value by games against orthodox pieces. With --out, run the same "
        "command to resume, or raise --games to narrow the interval.",
        "--piece mRcpR --out cannon");
    flags.add_value("piece", "BETZA", "How the piece moves");
    flags.add_value("out", "DIR", "The folder for the games and report.html");
    add_generation_flags(flags, defaults);
    if (!flags.parse(arguments)) return exit_done;
    if (!flags.has("piece")) throw InputError("give --piece, as in --piece NN; see --help");
    if (flags.has("shard") && flags.text("out").empty()) throw InputError("--shard needs --out");

    const std::string betza(trim(flags.text("piece")));
    selfplay::GenerationSettings generation =
        read_generation_flags(flags, trial_settings(betza), defaults);
    if (!generation.folder.empty()) value::check_page_path(generation.folder);
    for (const std::string& note : betza_notes(betza)) {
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
