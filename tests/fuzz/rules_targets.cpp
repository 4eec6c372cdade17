// Fuzz targets for FEN, moves, Betza, variant files, PGN and text decoding.
#include <algorithm>

#include "bench/analysis/engine_comments.hpp"
#include "engine/game_search.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"
#include "protocol/diagram.hpp"
#include "tests/fuzz/targets.hpp"

namespace riposte::fuzz {
namespace {

std::string_view take_line(std::string_view& bytes) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    return line;
}

/// Reads a line with the variant, and a line with a FEN, which is empty for the start position.
Game take_game(std::string_view& bytes) {
    const VariantPtr variant = builtin_variant(take_line(bytes));
    const std::string_view text = take_line(bytes);
    return text.empty() ? Game(variant) : Game(variant, text);
}

/// Any accepted position can be displayed, written, read back and searched.
void check_invariants(const Game& game) noexcept {
    require(!diagram(game).empty(), "a game can be shown");
    require(Game(game.variant_ptr(), game.fen()).fen() == game.fen(), "FEN makes the round trip");
    const std::vector<Action> legal = game.legal_actions();
    if (legal.empty()) return;

    static Workspace workspace(1);
    SearchTask task;
    task.limits.depth = 1;
    task.limits.nodes = 50;
    const Action best = search_game(game, task, workspace).action;
    require(std::count(legal.begin(), legal.end(), best) == 1, "search finds a legal action");
    for (const Action action : {best, legal.front(), legal.back()}) {
        require(game.parse(game.token(action)) == action, "a token makes the round trip");
        require(game.parse_san(game.san(action)) == action, "SAN makes the round trip");
    }
}

/// Continues after an invalid word, so that an early mutation does not waste the rest of the input.
void play_words(std::string_view bytes, Action (Game::*parse)(std::string_view) const) {
    Game game = take_game(bytes);
    for (const std::string_view word : split_words(bytes)) {
        const std::size_t before = game.ply_count();
        try {
            game.play((game.*parse)(word));
        } catch (const InputError&) {
            require(game.ply_count() == before, "a refused action changes nothing");
        }
    }
    check_invariants(game);
}

}  // namespace

void fen(std::string_view bytes) { check_invariants(take_game(bytes)); }
void moves(std::string_view bytes) { play_words(bytes, &Game::parse); }
void san(std::string_view bytes) { play_words(bytes, &Game::parse_san); }

void betza(std::string_view bytes) {
    const Movement movement = compile_betza(bytes);
    for (const Square from : {a1, d4, h7}) {
        for (const Square to : squares_of(all_squares)) {
            const Reach& out = movement.reach[white][from];
            const Reach& back = movement.reach[black][to];
            require(has(out.leaps, to) == has(back.leaps, from) &&
                        has(out.slides, to) == has(back.slides, from),
                    "Black's moves are White's in reverse");
        }
    }
}

void variant_file(std::string_view bytes) {
    const VariantCatalog catalog = parse_variants(decode_text(bytes));
    Game game = without_error([&] { return Game(catalog.find(catalog.names().back())); });
    Random random(1);
    while (game.ply_count() < 12 && !game.outcome().is_over()) {
        game.play(random.pick(game.legal_actions()));
    }
    check_invariants(game);
}

void pgn_file(std::string_view bytes) {
    pgn::Scanner scanner(decode_text(bytes));
    while (const auto game = without_error([&] { return scanner.next(); })) {
        std::optional<pgn::Record> record;
        std::string text;
        try {
            text = write(record.emplace(replay(*game, {})));
        } catch (const InputError&) {
            continue;
        }
        const std::vector<pgn::Record> again = without_error([&] { return pgn::read(text); });
        require(again.size() == 1 && again[0].game.tokens() == record->game.tokens() &&
                    again[0].game.fen() == record->game.fen() && again[0].result == record->result,
                "PGN makes the round trip");
        without_error([&] { return remove_engine_comments(*record); });
    }
}

void text_file(std::string_view bytes) {
    const std::string whole = decode_text(bytes);
    TextDecoder decoder;
    std::string text;
    for (std::size_t at = 0; at <= bytes.size(); ++at) {
        without_error([&] { decoder.decode(bytes.substr(at, 1), at == bytes.size(), text); });
    }
    require(text == whole, "text is the same wherever its blocks end");
}

}  // namespace riposte::fuzz
