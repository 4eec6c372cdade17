#include "protocol/uci/position_arguments.hpp"

#include <fmt/format.h>

#include "engine/records/variant_detection.hpp"
#include "movegen/support/error.hpp"

namespace riposte::uci {
namespace {

Game game_from_fen(const VariantPtr& variant, std::string_view fen) {
    try {
        return {variant, fen};
    } catch (const InputError& error) {
        const std::string_view likely = variant_name_by_form(fen);
        if (likely == "chess" || likely == variant->traits().layout) throw;
        throw InputError(fmt::format("{}; for {}, set UCI_Variant first", error.what(), likely));
    }
}

PositionArguments read_start(Words words, const VariantPtr& variant) {
    // "fen", the board, the side, the castling rights and the en passant square.
    constexpr std::size_t min_fen_words = 5;
    std::vector<std::string_view> known;
    std::vector<std::string_view> unknown;
    for (const std::string_view word : words) {
        const bool is_in_fen =
            !known.empty() && known.front() == "fen" && known.size() < min_fen_words;
        // An action without "moves" before it must be an error, so it is not skipped as unknown.
        const bool is_army = std::any_of(all_armies.begin(), all_armies.end(),
                                         [&](Army army) { return army_token(army) == word; });
        const bool is_known =
            word == "startpos" || word == "fen" || is_in_fen || is_army || may_be_action(word);
        (is_known ? known : unknown).push_back(word);
    }
    if (known.size() == 1 && known.front() == "startpos") return {Game(variant), unknown};
    if (known.empty() || known.front() != "fen") {
        throw InputError(
            fmt::format("position needs 'startpos' or 'fen FEN' and then 'moves', not {}",
                        quote(original_text(words))));
    }
    return {game_from_fen(variant, join(Words(known).subspan(1))), unknown};
}

}  // namespace

PositionArguments read_position_arguments(Words words, const VariantPtr& variant) {
    const auto [start, actions] = split_at(words, "moves");
    PositionArguments result = read_start(start, variant);
    for (const std::string_view word : actions) {
        if (may_be_action(word, result.game.phase())) {
            result.game.play(result.game.parse(word));
        } else {
            result.unknown_words.push_back(word);
        }
    }
    return result;
}

}  // namespace riposte::uci
