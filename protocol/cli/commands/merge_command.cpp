#include <fmt/format.h>

#include "bench/design/survey/report.hpp"
#include "bench/design/value/trial.hpp"
#include "bench/design/value/value_report.hpp"
#include "bench/selfplay/shards.hpp"
#include "bench/selfplay/stored_games.hpp"
#include "bench/selfplay/survey_plan.hpp"
#include "bench/tournament/results/folder.hpp"
#include "bench/tournament/results/summary.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {
namespace {

bool holds_survey(const std::filesystem::path& folder) {
    bool is_survey = false;
    selfplay::for_each_games_file(folder / selfplay::games_file_name,
                                  [&](const VariantPtr&, const selfplay::RecordReader& reader) {
                                      is_survey =
                                          selfplay::SurveyPlan::read(reader.header()).has_value();
                                  });
    return is_survey;
}

void merge_surveys(const std::vector<std::string>& shards, const std::filesystem::path& whole) {
    survey::check_report_paths(whole);
    selfplay::merge_shards({shards.begin(), shards.end()}, whole);
    survey::Survey survey;
    survey.add_stored_games(whole / selfplay::games_file_name);
    const survey::Analysis analysis(survey);
    survey::write_reports(analysis, whole);
    fmt::print("{}", survey::report_text(analysis));
}

void merge_self_play(const std::vector<std::string>& shards, const std::filesystem::path& whole) {
    selfplay::merge_shards({shards.begin(), shards.end()}, whole);
    std::size_t games = 0;
    std::optional<value::ValueEstimator> estimator;
    selfplay::read_games(whole / selfplay::games_file_name,
                         [&](const VariantPtr& variant, const selfplay::GameRecord& record) {
                             if (games++ == 0 && value::is_trial(*variant))
                                 estimator.emplace(variant);
                             if (estimator) estimator->add(record);
                         });
    if (estimator) value::write_page(*estimator, whole);
    fmt::print("{}", estimator ? report_text(*estimator)
                               : fmt::format("{} games in {}\n", games, whole.string()));
}

}  // namespace

int run_merge(Arguments arguments) {
    Flags flags("merge", "Joins the shards of match, survey, value or selfplay in one folder.",
                "--out run run-1 run-2");
    flags.add_value("out", "DIR", "The folder of the whole run");
    flags.allow_operands("SHARD...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || flags.operands().empty()) {
        throw InputError("give --out DIR and the folders of the shards");
    }
    if (exists(std::filesystem::path(flags.operands().front()) / selfplay::games_file_name)) {
        const auto merge = holds_survey(flags.operands().front()) ? merge_surveys : merge_self_play;
        merge(flags.operands(), flags.text("out"));
        return exit_done;
    }
    const tournament::Standings standings = tournament::merge_folders(
        {flags.operands().begin(), flags.operands().end()}, flags.text("out"));
    fmt::print("{}", summary_text(standings));

    if (standings.is_finished()) return exit_done;
    const std::int64_t planned = standings.schedule().game_count();
    fmt::print(stderr,
               "{} of {} games are missing. Merge their shards too, or run the match on this "
               "folder without --shard.\n",
               planned - standings.game_count(), planned);
    return exit_check_failed;
}

}  // namespace riposte::cli
