#include "protocol/web/api/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/web/api/game_record.hpp"
#include "protocol/web/api/pieces.hpp"

namespace riposte::web {
namespace {

constexpr std::size_t max_title_part = 90;
constexpr std::size_t max_game_tokens = 10 * max_plies;

/// Reads the games of a file, and decodes only as much text as it needs.
class GameReader {
public:
    explicit GameReader(std::string_view bytes)
        : bytes_(bytes),
          decoder_({"", [this](const std::string& note) { encoding_note_ = note; }}),
          scanner_([this](std::string& text) { return decode_block(text); }) {}
    GameReader(const GameReader&) = delete;
    GameReader& operator=(const GameReader&) = delete;

    std::optional<pgn::GameText> next() {
        ++number_;
        game_size_ = 0;
        std::optional<pgn::GameText> game = scanner_.next();
        if (game && !encoding_note_.empty()) game->notes.push_back(encoding_note_);
        return game;
    }

private:
    bool decode_block(std::string& text) {
        constexpr std::size_t block_size = 1 << 14;
        if (game_size_ > max_game_megabytes << 20) {
            throw InputError(
                fmt::format("game {} has more than {} MB of text", number_, max_game_megabytes));
        }
        const std::size_t before = text.size();
        const std::string_view block = bytes_.substr(0, block_size);
        bytes_.remove_prefix(block.size());
        decoder_.decode(block, bytes_.empty(), text);
        if (text.find('\0', before) != std::string::npos) {
            throw InputError(fmt::format("it holds {}", zero_byte_message));
        }
        game_size_ += text.size() - before;
        return !bytes_.empty();
    }

    std::string_view bytes_;
    std::string encoding_note_;
    TextDecoder decoder_;
    std::size_t number_ = 0;
    std::size_t game_size_ = 0;
    pgn::Scanner scanner_;
};

/// The armies or the musketeers of a game, if it has them and its set-up can be read.
std::string setup_in(const pgn::GameText& text, const LoadRequest& wanted,
                     const VariantCatalog& catalog) {
    try {
        const pgn::Start start = pgn::read_start(text, catalog, wanted.variant);
        return setup_title(pgn::replay_opening(text, start, 0).game);
    } catch (const InputError&) {
        // Opening the game reports the error.
        return "";
    }
}

/// page/dialogs/load_dialog.js searches it by word, and relies on the form "round 3".
std::string title_of(const pgn::GameText& text, const std::string& setup) {
    if (!text.position.empty()) return text.position.substr(0, max_title_part);
    const auto tag = [&](std::string_view name) {
        return pgn::find_tag(text.tags, name).value_or("?").substr(0, max_title_part);
    };
    std::string title =
        fmt::format("{} – {}, {}", tag("White"), tag("Black"), result_text(text.result));
    if (!setup.empty()) title += " · " + setup;
    if (const std::string round = tag("Round"); !round.empty() && round != "?" && round != "-") {
        title += " · round " + round;
    }
    for (const std::string& detail : {tag("Event"), tag("Date")}) {
        if (!detail.empty() && !detail.starts_with('?')) title += " · " + detail;
    }
    return text.fault() == nullptr ? title : title + " · damaged";
}

/// Adds notes that are useful when loading one position, but would be noise when converting many.
void add_position_notes(const pgn::GameText& text, const LoadRequest& wanted,
                        const VariantCatalog& catalog, pgn::Record& record) {
    const pgn::Start start = pgn::read_start(text, catalog, wanted.variant);
    const Variant& variant = record.game.variant();
    const std::string fen = record.game.start_fen();
    const std::string given = start.fen.value_or("");
    const std::vector<std::string_view> fields = split_words(given);
    const VariantTraits traits = variant.traits();
    if (fields.size() > 2 && traits.has_piece_table && !traits.has_hand) {
        const std::string_view kept = split_words(fen)[2];
        if (fields[2] != "-" && (kept == "-" || kept.size() < fields[2].size())) {
            record.notes.push_back(fmt::format(
                "the castling rights {} do not fit the kings and rooks, and are read as {}",
                quote(fields[2]), quote(kept)));
        }
    }
    if (const auto words = split_words(start.operations);
        std::any_of(words.begin(), words.end(), pgn::is_board)) {
        record.notes.emplace_back(
            "a second position on the line is kept as a comment; give each a line of its own");
    }
    if (text.position.empty() || record.game.ply_count() > 0 || fen != variant.start_fen) return;
    if (record.game.phase() == Phase::army) return;
    if (traits.has_armies()) {
        record.notes.emplace_back("read as Classic against Classic; a new game has the picks");
    } else if (!wanted.variant) {
        record.notes.emplace_back(
            "read as chess; Musketeer has the same FEN before its picks, and Load can choose it");
    }
}

Json load_game(pgn::GameText text, const LoadRequest& wanted, const VariantCatalog& catalog) {
    check_length(std::count_if(text.tokens.begin(), text.tokens.end(), [](const pgn::Token& token) {
        return token.type == pgn::TokenType::action;
    }));
    if (text.tokens.size() > max_game_tokens) {
        throw InputError(
            fmt::format("the game has more than {} moves, glyphs and comments", max_game_tokens));
    }
    pgn::Record record = pgn::replay(text, catalog, wanted.variant);
    add_position_notes(text, wanted, catalog, record);
    text = {};
    constexpr std::size_t max_notes = 10;
    if (const std::size_t count = record.notes.size(); count > max_notes) {
        record.notes.resize(max_notes);
        record.notes.push_back(fmt::format("{} more notes are left out", count - max_notes));
    }
    Json answer = {{"notes", record.notes}};
    answer["record"] = record_json(record);
    return answer;
}

pgn::GameText game_at(std::string_view bytes, std::size_t index) {
    GameReader reader(bytes);
    for (std::size_t at = 0; auto game = reader.next(); ++at) {
        if (at == index) return std::move(*game);
    }
    throw InputError(index == 0 ? "there is no FEN or PGN to load"
                                : fmt::format("the PGN has no game {}", index + 1));
}

/// Returns at most `max_titles` + 1 titles, so that the caller can tell whether there are more.
std::vector<std::string> list_titles(std::string_view bytes, const LoadRequest& wanted,
                                     const VariantCatalog& catalog) {
    std::vector<std::string> titles;
    GameReader reader(bytes);
    for (std::size_t at = 0; titles.size() <= max_titles; ++at) {
        const auto game = reader.next();
        if (!game) break;
        if (at >= wanted.first) titles.push_back(title_of(*game, setup_in(*game, wanted, catalog)));
    }
    return titles;
}

}  // namespace

Json load_file(std::string_view bytes, const LoadRequest& wanted, const VariantCatalog& catalog) {
    if (!wanted.index) {
        std::vector<std::string> titles = list_titles(bytes, wanted, catalog);
        const bool has_more = titles.size() > max_titles;
        if (has_more) titles.pop_back();
        if (titles.size() > 1 || wanted.first > 0) {
            return {{"titles", titles}, {"hasMore", has_more}};
        }
    }
    return load_game(game_at(bytes, wanted.index.value_or(0)), wanted, catalog);
}

std::string position_text(const Game& game, const VariantCatalog& catalog) {
    std::string fen = game.fen();
    const bool is_before_armies = game.phase() == Phase::army;
    try {
        const Game read = pgn::read(fen, catalog).at(0).game;
        const Variant& ours = game.variant();
        if (!is_before_armies && read.fen() == fen && read.variant().name == ours.name &&
            read.variant().chess960 == ours.chess960 && !ours.check_forfeits_gate) {
            return fen;
        }
    } catch (const InputError&) {
        // The FEN has pieces of a custom variant.
    }
    const std::string written =
        pgn::write({is_before_armies ? game.after_plies(0) : Game(game.variant_ptr(), fen)});
    std::vector<std::string_view> lines = split(written, '\n');
    std::erase_if(lines, [](std::string_view line) {
        return !line.starts_with('[') || line.ends_with("?\"]") || line.starts_with("[Result");
    });
    return lines.empty() ? fen : join(lines, "\n");
}

}  // namespace riposte::web
