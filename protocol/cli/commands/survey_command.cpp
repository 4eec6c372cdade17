#include <fmt/format.h>

#include <algorithm>

#include "bench/design/survey/match_games.hpp"
#include "bench/design/survey/report.hpp"
#include "bench/openings/setups.hpp"
#include "bench/support/output_file.hpp"
#include "eval/parallel.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/selfplay/generation_flags.hpp"
#include "protocol/cli/selfplay/generation_progress.hpp"

namespace riposte::cli {
namespace {

constexpr const char* survey_summary =
    R"(Plays a variant against itself and reports on its balance: White's score, the draw rate, and
the length and endings of games, overall and by set-up. Run the same command to resume, or
raise --games to narrow the intervals.

Given folders of `survey` or `selfplay`, or the PGN of `match`, it reports on those games.)";

constexpr int default_deep_percent = 20;
constexpr std::int64_t default_deep_factor = 4;

selfplay::SurveyPlan read_survey_plan(const Flags& flags, const selfplay::PlaySettings& play) {
    const auto value_of = [&](const std::string& name) {
        return flags.has(name) ? std::optional(flags.text(name)) : std::nullopt;
    };
    selfplay::SurveyPlan plan;
    plan.setups = openings::read_setup_flags(*play.variant, value_of("pieces"), value_of("armies"));
    plan.plies = static_cast<int>(flags.integer("plies", plan.plies, 1, plan.max_plies));
    plan.deep_percent = static_cast<int>(flags.integer("deep", default_deep_percent, 0, 99));
    const auto nodes = static_cast<std::int64_t>(play.nodes);
    plan.deep_nodes =
        flags.integer("deep-nodes", std::min(default_deep_factor * nodes, selfplay::max_nodes), 1,
                      selfplay::max_nodes);
    if (plan.deep_percent > 0 && plan.deep_nodes <= play.nodes) {
        throw InputError(fmt::format("--deep-nodes ({}) must be more than --nodes ({})",
                                     plan.deep_nodes, play.nodes));
    }
    return plan;
}

survey::Survey play_survey(const Flags& flags, const GenerationDefaults& defaults) {
    const Options options = read_engine_flags(flags);
    selfplay::GenerationSettings generation =
        read_generation_flags(flags, play_settings(options), defaults);
    generation.play.survey = read_survey_plan(flags, generation.play);
    print_evaluation_note(options);
    generate_with_progress(generation);
    survey::Survey survey;
    survey.add_stored_games(generation.folder / selfplay::games_file_name);
    return survey;
}

/// A folder with games of its own must keep the report of those games.
void check_not_another_survey(const Flags& flags) {
    const std::filesystem::path folder = flags.text("out");
    const std::filesystem::path games = folder / selfplay::games_file_name;
    const auto is_own = [&](const std::string& input) {
        return is_same_file(input, folder) || is_same_file(input, games);
    };
    if (folder.empty() || !exists(games) || std::ranges::any_of(flags.operands(), is_own)) return;
    throw InputError(
        fmt::format("{} holds the games of another survey; choose another --out", folder.string()));
}

survey::Survey read_survey_files(const Flags& flags) {
    for (const char* name : {"variant", "option", "games", "nodes", "deep", "deep-nodes", "plies",
                             "pieces", "armies", "threads", "seed", "shard"}) {
        if (!flags.has(name)) continue;
        throw InputError(fmt::format("--{} is for playing games, so it cannot go with the input {}",
                                     name, quote(flags.operands().front())));
    }
    check_not_another_survey(flags);
    const VariantCatalog catalog = read_variant_path_flag(flags).catalog;
    survey::Survey survey;
    for (const std::string& path : flags.operands()) {
        if (lowercase(path).ends_with(".pgn")) {
            survey::read_match_games(path, catalog, survey, read_encoding_flag(flags));
        } else {
            survey.add_stored_games(path);
        }
    }
    if (survey.duplicates() > 0) {
        fmt::print(stderr, "note: skipped {} duplicate games\n", survey.duplicates());
    }
    return survey;
}

}  // namespace

int run_survey(Arguments arguments) {
    // 900 games give each pair of musketeers 20, and each match-up of armies 25.
    const GenerationDefaults defaults = {
        .games = 900, .nodes = 400, .threads = std::min(core_count(), max_threads)};
    Flags flags("survey", survey_summary, "--variant chess2 --games 900 --out chess2-survey");
    flags.add_value("out", "DIR", "The folder for the games, report.html and summary.json");
    add_generation_flags(flags, defaults);
    add_engine_flags(flags);
    flags.add_value(
        "deep", "PERCENT",
        fmt::format("The share of the games that is played at --deep-nodes (default {})",
                    default_deep_percent));
    flags.add_value("deep-nodes", "N",
                    fmt::format("The node limit of those games (default: {} times --nodes)",
                                default_deep_factor));
    flags.add_value("plies", "N", "Random sound moves at the start of a game (default 8)");
    flags.add_value("pieces", "CL,HE|all", "Musketeer: the piece pairs");
    flags.add_value("armies", "ck,kc|all", "Chess 2: the match-ups, White first");
    flags.allow_operands("[DIR|FILE.pgn...]");
    if (!flags.parse(arguments)) return exit_done;
    const std::string folder = flags.text("out");
    if (flags.operands().empty() && folder.empty()) {
        throw InputError(
            "give a folder of games or a PGN to read, or --out DIR to play games; see --help");
    }

    if (!folder.empty()) survey::check_report_paths(folder);
    const survey::Survey survey =
        flags.operands().empty() ? play_survey(flags, defaults) : read_survey_files(flags);
    if (survey.games().empty() && flags.has("shard")) {
        fmt::print(stderr,
                   "note: this shard has no games, because there are more shards than games\n");
        return exit_done;
    }
    const survey::Analysis analysis(survey);
    if (!folder.empty()) survey::write_reports(analysis, folder);
    fmt::print("{}", survey::report_text(analysis));
    return exit_done;
}

}  // namespace riposte::cli
