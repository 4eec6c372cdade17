#include <fmt/format.h>

#include "bench/survey/match_games.hpp"
#include "bench/survey/survey.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

int run_survey(Arguments arguments) {
    Flags flags(
        "survey",
        "Measures piece values, set-ups and win rates from the games of `riposte selfplay`, "
        "or from the PGN of `riposte match`.",
        "games/musketeer");
    flags.allow_operands("DIR|FILE.pgn...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.operands().empty()) throw InputError("give a folder of games or a PGN; see --help");

    survey::Survey survey;
    const auto add = [&](const VariantPtr& variant, const selfplay::GameRecord& record) {
        survey.add(variant, record);
    };
    for (const std::string& path : flags.operands()) {
        (lowercase(path).ends_with(".pgn") ? survey::read_match_games : selfplay::read_games)(path,
                                                                                              add);
    }
    fmt::print("{}", survey.report());
    return exit_done;
}

}  // namespace riposte::cli
