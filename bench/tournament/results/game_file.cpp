#include "bench/tournament/results/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/openings/setups.hpp"
#include "bench/support/content_hash.hpp"
#include "bench/tournament/players/engine_fault.hpp"
#include "engine/os/failure.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

std::string todays_date() {
    const std::chrono::year_month_day date(
        std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
    return fmt::format("{}.{:02}.{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

pgn::Tags time_control_tags(const Pairing& pairing, const Manifest& manifest) {
    const auto control = [&](Color color) {
        const auto found =
            manifest.settings().find(fmt::format("engine {} tc", pairing.engines[color] + 1));
        return found == manifest.settings().end() ? "-" : found->second;
    };
    if (control(white) == control(black)) return {{"TimeControl", control(white)}};
    return {{"WhiteTimeControl", control(white)}, {"BlackTimeControl", control(black)}};
}

bool ends_with_result(std::string_view line) {
    line = trim(line);
    return pgn::to_result(line.substr(line.rfind(' ') + 1)).has_value();
}

/// A crash can leave the start of one game at the end of the file, and a power cut can add zeros.
/// Any other text there is the user's and must not be dropped.
bool could_be_partial_game(std::string_view text) {
    constexpr std::string_view first_tag = "[Event \"Riposte match\"]";
    text = trim(text);
    while (text.ends_with('\0')) text.remove_suffix(1);
    text = trim(text);
    return first_tag.starts_with(text) ||
           (text.rfind(first_tag) == 0 && text.find('\0') == std::string_view::npos);
}

std::uint64_t hash_moves(const pgn::GameText& game) {
    std::string text = pgn::find_tag(game.tags, "FEN").value_or("");
    for (const pgn::Token& token : game.tokens) {
        if (token.type == pgn::TokenType::action) text += ' ' + token.text;
    }
    return derive_seed(hash_bytes(text), static_cast<std::uint64_t>(game.result));
}

}  // namespace

StoredGame store_game(PlayedGame played, GameIndex index, const Manifest& manifest) {
    pgn::Record& record = played.record;
    const Pairing pairing = manifest.schedule().pairing(index);
    const std::string setup = openings::setup_of(record.game);
    pgn::Tags tags = time_control_tags(pairing, manifest);
    tags.insert(tags.end(), {{"Event", "Riposte match"},
                             {"Date", todays_date()},
                             {"Round", std::to_string(pairing.round + 1)},
                             {"White", manifest.engines()[pairing.engines[white]]},
                             {"Black", manifest.engines()[pairing.engines[black]]},
                             {"GameNumber", std::to_string(index + 1)},
                             {"PlyCount", std::to_string(record.game.ply_count())}});
    if (!setup.empty()) {
        std::string name(record.game.variant().traits().setup.subject);
        name.front() = to_upper(name.front());
        tags.push_back({name, setup});
    }
    record.tags.insert(record.tags.begin(), tags.begin(), tags.end());
    std::string text = pgn::write(record);
    // From the text, so that a game has the same hash when it is read back.
    const std::string decoded = decode_text(text);
    const std::uint64_t moves = hash_moves(pgn::Scanner(decoded).next().value());
    return {std::move(text), {index, record.result, played.is_forfeit, setup, moves}};
}

GameFileReader::GameFileReader(std::filesystem::path path, const Manifest& manifest)
    : path_(std::move(path)),
      manifest_(manifest),
      schedule_(manifest.schedule()),
      file_(path_, std::ios::binary) {
    if (!file_) os::throw_os_error("read " + path_.string(), os::last_errno());
}

void GameFileReader::seek(std::uintmax_t offset) {
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(offset_ = offset));
    line_ = 1;
}

std::optional<StoredGame> GameFileReader::next() {
    std::string text;
    bool in_comment = false;
    for (std::string line; std::getline(file_, line);) {
        text.append(line).append("\n");
        // A comment can span lines, and one of them may end in what looks like a result.
        const std::size_t brace = line.find_last_of("{}");
        if (brace != std::string::npos && (in_comment || !line.starts_with('['))) {
            in_comment = line[brace] == '{';
        }
        // A last line without a newline was cut short, even if it ends in a result.
        if (file_.eof() || in_comment || !ends_with_result(line)) continue;
        try {
            StoredGame game{std::string(trim(decode_text(text))) + "\n\n", identify(text)};
            offset_ += text.size();
            line_ += std::count(text.begin(), text.end(), '\n');
            return game;
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", path_.string(), error.what()));
        }
    }
    if (file_.bad()) os::throw_os_error("read " + path_.string(), os::last_errno());
    if (!could_be_partial_game(text)) {
        throw InputError(fmt::format("{}: the text from line {} on was not written by a match",
                                     path_.string(), line_));
    }
    return std::nullopt;
}

GameResult GameFileReader::identify(const std::string& text) const {
    const std::string decoded = decode_text(text);
    pgn::Scanner scanner(decoded, line_);
    const pgn::GameText game = scanner.next().value_or(pgn::GameText{});
    const auto tag = [&](std::string_view name) {
        return pgn::find_tag(game.tags, name).value_or("");
    };
    if (const pgn::Token* const fault = game.fault()) pgn::fail_at(fault->line, fault->text);
    if (game.result == Result::open || scanner.next()) {
        pgn::fail_at(game.line, "this game lacks its result");
    }
    // A match writes nothing that the reader has to guess about, so a note means damage.
    if (!game.notes.empty()) throw InputError(game.notes.front());
    const GameIndex index = std::max<GameIndex>(to_integer(tag("GameNumber")).value_or(0), 0) - 1;
    const auto plays = [&](Color color, std::string_view name) {
        return manifest_.engines()[schedule_.pairing(index).engines[color]] == tag(name);
    };
    if (!schedule_.contains(index) || !plays(white, "White") || !plays(black, "Black")) {
        pgn::fail_at(game.line, "this game is not one of the match");
    }
    const bool is_forfeit =
        std::count(fault_terminations.begin(), fault_terminations.end(), tag("Termination")) > 0;
    return {index, game.result, is_forfeit, tag("Pieces") + tag("Armies"), hash_moves(game)};
}

}  // namespace riposte::tournament
