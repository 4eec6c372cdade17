#include "bench/openings/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bench/openings/setups.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "engine/records/variant_detection.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::openings {
namespace {

constexpr std::size_t max_book_notes = 5;

bool has_reserve_on_board(const Game& game) {
    const Mailbox squares = game.view().squares;
    return std::any_of(squares.begin(), squares.end(), [&](Piece piece) {
        return piece != no_piece && (game.variant().reserves & kind_bit(kind_of(piece))) != 0;
    });
}

/// Uses the match's rule options, whatever the book's tags say.
pgn::Record read_opening(const pgn::GameText& text, const VariantCatalog& catalog,
                         const VariantPtr& variant, std::optional<int> plies) {
    pgn::Start start = read_start(text, catalog, variant);
    const auto refuse = [&](std::string_view other) {
        pgn::fail_at(text.line, fmt::format("an opening of {}, not of {}", other, variant->name));
    };
    const std::string_view name_by_form =
        start.fen ? variant_name_by_form(*start.fen) : variant->name;
    if (start.variant->base_name() != variant->base_name()) refuse(start.variant->name);
    const VariantTraits traits = variant->traits();
    if (catalog.find(name_by_form)->traits().fen_fields > traits.fen_fields) refuse(name_by_form);
    if (start.variant->chess960 && !variant->chess960) refuse("Chess960");
    start.variant = variant;

    pgn::Record opening = replay_opening(text, start, plies);
    if (traits.has_reserves() && name_by_form == "chess" && !find_tag(text.tags, "Variant")) {
        const Game first = opening.game.after_plies(0);
        if (first.phase() == Phase::move && !has_reserve_on_board(first)) refuse("orthodox chess");
    }
    return opening;
}

}  // namespace

Book::Book(const std::filesystem::path& path, VariantPtr variant,
           const std::vector<std::string>& setups, std::optional<int> plies,
           const std::string& encoding)
    : variant_(std::move(variant)) {
    VariantCatalog catalog;
    if (!catalog.find_if_any(variant_->name)) catalog.add(*variant_);
    pgn::Scanner scanner(
        open_text_file(path, {encoding, [&](const std::string& text) { notes_.push_back(text); }}));
    std::map<std::string, Group> groups;
    std::size_t note_count = 0;
    const auto note = [&](std::string_view text) {
        if (++note_count <= max_book_notes)
            notes_.push_back(fmt::format("{}: {}", path.string(), text));
    };
    std::string empty_reason = "no openings";
    try {
        while (const std::optional<pgn::GameText> text = scanner.next()) {
            const pgn::Record opening = read_opening(*text, catalog, variant_, plies);
            const Game& game = opening.game;
            const std::string setup = setup_of(game);
            if (!setups.empty() && std::count(setups.begin(), setups.end(), setup) == 0) continue;
            for (const std::string& each : opening.notes) note(each);
            if (const Outcome outcome = game.outcome(); outcome.is_over()) {
                empty_reason = pgn::at_line(
                    text->line,
                    fmt::format("this game is over ({}), and is left out{}", outcome.reason,
                                game.ply_count() > 0 ? "; --plies cuts it short" : ""));
                note(empty_reason);
                continue;
            }
            Group& group = groups[setup];
            group.starts.push_back(group.lines.size());
            group.lines += fmt::format("{};{}\n", game.has_standard_start() ? "" : game.start_fen(),
                                       join(game.tokens()));
        }
        for (const std::string& setup : setups) {
            if (!groups.contains(setup)) throw InputError("no opening with " + setup);
        }
        if (groups.empty()) throw InputError(empty_reason);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {} (the match is of {})", path.string(), error.what(),
                                     variant_->name));
    }
    if (note_count > max_book_notes) {
        notes_.push_back(
            fmt::format("{}: {} more notes", path.string(), note_count - max_book_notes));
    }
    for (auto& [setup, group] : groups) by_setup_.push_back(std::move(group));
}

Game Book::make(std::uint64_t index) const {
    const Group& group = by_setup_[index % by_setup_.size()];
    const std::string_view rest =
        std::string_view(group.lines)
            .substr(group.starts[index / by_setup_.size() % group.starts.size()]);
    const std::vector<std::string_view> fields = split(rest.substr(0, rest.find('\n')), ';');
    Game game = fields[0].empty() ? Game(variant_) : Game(variant_, fields[0]);
    game.play(fields[1]);
    return game;
}

std::string Book::fingerprint() const {
    std::uint64_t hash = 0;
    std::size_t count = 0;
    for (const Group& group : by_setup_) {
        for (const char c : group.lines) hash = derive_seed(hash, static_cast<unsigned char>(c));
        count += group.starts.size();
    }
    return fmt::format("{} openings, checksum {:016x}", count, hash);
}

}  // namespace riposte::openings
