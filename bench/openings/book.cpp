#include "bench/openings/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "bench/openings/setups.hpp"
#include "movegen/epd.hpp"
#include "movegen/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::openings {
namespace {

using OnOpening = std::function<void(const Game&)>;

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

void read_epd(std::string_view text, const VariantPtr& variant, const OnOpening& on_opening) {
    for_each_epd_line(text, [&](std::string_view line, std::size_t) {
        on_opening(Game(variant, read_epd_line(line, variant->family).fen));
    });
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
        try {
            on_opening(opening);
        } catch (const InputError& error) {
            pgn::fail_at(game->line, error.what());
        }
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
    const auto keep = [&](const Game& whole) {
        const Game game = cut_after(whole, plies);
        const std::string setup = setup_of(game);
        if (!setups.empty() && std::count(setups.begin(), setups.end(), setup) == 0) return;
        if (const Outcome outcome = game.outcome(); outcome.is_over()) {
            throw InputError(fmt::format("this game is over ({}){}", outcome.reason,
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
