#include <fmt/format.h>

#include "bench/design/survey/match_games.hpp"
#include "bench/design/survey/survey.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {

int run_survey(Arguments arguments) {
    Flags flags(
        "survey",
        "Measures piece values, set-ups and win rates from the games of `riposte selfplay`, "
        "or from the PGN of `riposte match`.",
        "games/musketeer");
    add_variant_path_flag(flags);
    flags.allow_operands("DIR|FILE.pgn...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.operands().empty()) throw InputError("give a folder of games or a PGN; see --help");

    const VariantCatalog catalog = read_variant_path_flag(flags).catalog;
    survey::Survey survey;
    const auto add = [&](const VariantPtr& variant, const selfplay::GameRecord& record) {
        survey.add(variant, record);
    };
    for (const std::string& path : flags.operands()) {
        if (lowercase(path).ends_with(".pgn")) {
            survey::read_match_games(path, catalog, add, read_encoding_flag(flags));
        } else {
            selfplay::read_games(path, add);
        }
    }
    if (survey.duplicates() > 0) {
        fmt::print(stderr, "note: skipped {} duplicate games\n", survey.duplicates());
    }
    fmt::print("{}", survey.report());
    return exit_done;
}

}  // namespace riposte::cli
