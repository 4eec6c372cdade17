#include "bench/design/survey/match_games.hpp"

#include <fmt/format.h>

#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

/// From a comment such as "+0.31/9 0.024s".
Score parse_score(std::string_view comment) {
    std::string pawns(comment.substr(0, comment.find('/')));
    if (pawns.size() < 4 || pawns[pawns.size() - 3] != '.') return no_score;
    std::erase_if(pawns, [](char c) { return c == '+' || c == '.'; });
    const auto centipawns = to_integer(pawns);
    const bool is_score =
        centipawns && -max_evaluation <= *centipawns && *centipawns <= max_evaluation;
    return is_score ? static_cast<Score>(*centipawns) : no_score;
}

selfplay::GameRecord scored_actions(const pgn::Record& played) {
    // The number keeps two games of a match apart if they happen to have the same moves.
    const auto number = to_integer(pgn::find_tag(played.tags, "GameNumber").value_or(""));
    selfplay::GameRecord record{number.value_or(0), {}, {}, played.result};
    std::size_t count = 0;
    for (const Ply& ply : played.game.record()) {
        const Score score = parse_score(played.annotations[++count].comment);
        if (record.actions.empty()) {
            if (score == no_score || ply.phase != Phase::move) continue;
            record.start_fen = played.game.after_plies(count - 1).fen();
        }
        record.actions.push_back({ply.action, score});
    }
    return record;
}

}  // namespace

void read_match_games(const std::filesystem::path& path, const VariantCatalog& catalog,
                      Survey& survey, const Decoding& decoding) {
    pgn::Scanner scanner(open_text_file(path, decoding));
    try {
        while (const auto scanned = scanner.next()) {
            const pgn::Record played = pgn::replay(*scanned, catalog);
            const selfplay::GameRecord record = scored_actions(played);
            if (record.result == Result::open || record.actions.empty()) continue;
            survey.add(played.game.variant_ptr(), record,
                       {.round = pgn::find_tag(played.tags, "Round").value_or("")});
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace riposte::survey
