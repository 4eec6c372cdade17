#include "bench/tournament/output_checks.hpp"

#include <string_view>

#include "bench/tournament/results/folder.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

/// A line of the log looks like "0.0012 name(4321) < uci".
constexpr FileFormat log_format = {"the log of a match", [](std::string_view start) {
                                       const std::string_view line =
                                           start.substr(0, start.find('\n'));
                                       return is_digit(line.empty() ? ' ' : line.front()) &&
                                              (line.find(") < ") != std::string_view::npos ||
                                               line.find(") > ") != std::string_view::npos);
                                   }};

}  // namespace

void check_outputs(const MatchSettings& settings, Paths inputs) {
    inputs.push_back(settings.book_file);
    inputs.emplace_back(settings.engines.front().option("VariantPath").value_or(""));
    for (const std::filesystem::path& file : match_files(settings.folder)) {
        check_distinct(file, inputs);
        inputs.push_back(file);
    }
    inputs.push_back(settings.folder);
    if (settings.log_file) check_log(*settings.log_file, log_format, inputs);
    for (const EngineSettings& engine : settings.engines) {
        if (!engine.command.error_file.empty()) check_distinct(engine.command.error_file, inputs);
    }
}

}  // namespace riposte::tournament
