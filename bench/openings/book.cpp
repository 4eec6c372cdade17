#include "bench/openings/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "bench/openings/setups.hpp"
#include "movegen/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::openings {
namespace {

using OnOpening = std::function<void(const Game&, std::size_t line)>;

bool is_epd_remark(std::string_view line) {
    return trim(line).empty() || trim(line).front() == '#' || trim(line).front() == ';';
}

bool is_epd(const std::filesystem::path& path, std::string_view text) {
    const std::string extension = lowercase(path.extension().string());
    if (extension == ".epd" || extension == ".pgn") return extension == ".epd";
    for (const std::string_view line : split(text, '\n')) {
        if (is_epd_remark(line)) continue;
        const std::string_view word = split_words(line).front();
        return std::count(word.begin(), word.end(), '/') >= 7;
    }
    return true;
}

/// The number after an EPD opcode such as "hmvc".
std::string_view operand(std::string_view line, std::string_view opcode, std::string_view absent) {
    for (const std::string_view operation : split(line, ';')) {
        const std::vector<std::string_view> words = split_words(operation);
        if (words.size() >= 2 && words[words.size() - 2] == opcode) return words.back();
    }
    return absent;
}

/// The FEN of a line, which may go on with operations such as `bm e4; id "x";`.
std::string fen_of_epd(std::string_view line, Family family) {
    std::vector<std::string_view> words = split_words(line.substr(0, line.find(';')));
    if (words.size() < 4) return join(words);
    if (words.size() == 4 || is_lower(words[4].front()) || words[4].front() == '#') {
        words.insert(words.begin() + 4, {operand(line, "hmvc", "0"), operand(line, "fmvn", "1")});
    }
    words.resize(std::min<std::size_t>(words.size(), family == Family::chess2 ? 8 : 6));
    return join(words);
}

void read_epd(std::string_view text, const VariantPtr& variant, const OnOpening& on_opening) {
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (is_epd_remark(line)) continue;
        std::optional<Game> game;
        try {
            game.emplace(variant, fen_of_epd(line, variant->family));
        } catch (const InputError& error) {
            pgn::fail_at(number, error.what());
        }
        on_opening(*game, number);
    }
}

void read_pgn(std::string_view text, const VariantPtr& variant, const OnOpening& on_opening) {
    const VariantCatalog catalog;
    pgn::Scanner scanner(text);
    while (auto game = scanner.next()) {
        const std::string tagged = pgn::find_tag(game->tags, "Variant").value_or(variant->name);
        if (tagged != variant->name) {
            const Game other = pgn::replay(*game, catalog, variant).game;
            if (base_variant_name(other.variant()) != base_variant_name(*variant) ||
                (other.variant().chess960 && !variant->chess960)) {
                pgn::fail_at(game->line,
                             fmt::format("a game of {}, not of {}", quote(tagged), variant->name));
            }
        }
        // The match's rule options hold, whatever the book was played under.
        std::erase_if(game->tags, [](const pgn::Tag& tag) { return lowercase(tag.name) != "fen"; });
        const Game opening = pgn::replay(*game, catalog, variant).game;
        if (opening.variant_ptr() != variant) {
            pgn::fail_at(game->line, fmt::format("a position of {}, not of {}",
                                                 opening.variant().name, variant->name));
        }
        on_opening(opening, game->line);
    }
}

Game cut_after(const Game& game, std::optional<int> plies) {
    if (!plies) return game;
    std::size_t count = 0;
    for (const Ply& ply : game.record()) {
        if (ply.phase == Phase::move && (*plies)-- == 0) break;
        ++count;
    }
    return game.after_plies(count);
}

}  // namespace

Book::Book(const std::filesystem::path& path, VariantPtr variant,
           const std::vector<std::string>& setups, std::optional<int> plies)
    : variant_(std::move(variant)) {
    std::map<std::string, std::vector<Entry>> entries;
    const auto keep = [&](const Game& whole, std::size_t line) {
        const Game game = cut_after(whole, plies);
        const std::string setup = setup_of(game);
        if (!setups.empty() && std::count(setups.begin(), setups.end(), setup) == 0) return;
        if (const Outcome outcome = game.outcome(); outcome.is_over()) {
            pgn::fail_at(line, fmt::format("this game is over ({}){}", outcome.reason,
                                           game.ply_count() > 0 ? "; --plies cuts it short" : ""));
        }
        entries[setup].push_back(
            {game.has_standard_start() ? "" : game.start_fen(), join(game.tokens())});
    };
    const std::string text = read_text_file(path);
    try {
        (is_epd(path, text) ? read_epd : read_pgn)(text, variant_, keep);
        for (const std::string& setup : setups) {
            if (!entries.contains(setup)) throw InputError("no opening with " + setup);
        }
        if (entries.empty()) throw InputError("no openings");
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
    for (auto& [setup, group] : entries) by_setup_.push_back(std::move(group));
}

Game Book::make(std::uint64_t index) const {
    const std::vector<Entry>& group = by_setup_[index % by_setup_.size()];
    const Entry& entry = group[index / by_setup_.size() % group.size()];
    Game game = entry.fen.empty() ? Game(variant_) : Game(variant_, entry.fen);
    game.play(entry.tokens);
    return game;
}

std::string Book::fingerprint() const {
    std::uint64_t hash = 0;
    std::size_t count = 0;
    for (const std::vector<Entry>& group : by_setup_) {
        for (const Entry& entry : group) {
            for (const char c : entry.fen + ';' + entry.tokens + '\n') {
                hash = derive_seed(hash, static_cast<unsigned char>(c));
            }
            ++count;
        }
    }
    return fmt::format("{} openings, checksum {:016x}", count, hash);
}

}  // namespace riposte::openings
