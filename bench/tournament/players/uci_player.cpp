#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bench/tournament/players/declared_option.hpp"
#include "bench/tournament/players/player.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

using Words = std::vector<std::string_view>;

/// The word after the first `key`, or an empty string.
std::string_view word_after(const Words& words, std::string_view key) {
    const auto found = std::find(words.begin(), words.end(), key);
    return words.end() - found >= 2 ? found[1] : std::string_view();
}

/// Returns nothing unless the "info" line has an exact score for the best line.
std::optional<ReportedScore> parse_info_score(std::string_view line) {
    Words words = split_words(line);
    words.erase(std::ranges::find(words, "string"), words.end());
    const std::string_view unit = word_after(words, "score");
    const auto score = parse_score(word_after(words, unit));
    const bool is_bound = std::ranges::any_of(
        words, [](std::string_view word) { return word == "lowerbound" || word == "upperbound"; });
    if (!score || is_bound || to_integer(word_after(words, "multipv")).value_or(1) != 1) {
        return std::nullopt;
    }
    return ReportedScore::of(to_integer(word_after(words, "depth")).value_or(0), *score,
                             unit == "mate");
}

class UciPlayer : public Player {
public:
    UciPlayer(const EngineSettings& engine, const MatchContext& shared) : Player(engine, shared) {
        send("uci\n");
        const Instant deadline = reply_deadline();
        for (std::string_view line; line != "uciok"; line = receive(deadline)) {
            if (const auto option = DeclaredOption::from_uci(line)) {
                options_.emplace(lowercase(option->name), *option);
            }
        }
        for (const KeyValue& field : engine.options) set_option(field.key, field.value);
        choose_variant(*shared.variant);
        if (const std::string error = synchronize(); !error.empty()) throw InputError(error);
    }

    void new_game(const Game& opening, std::uint64_t seed) override {
        const DeclaredOption* const seed_option = find_option("Seed");
        if (seed_option != nullptr && !settings().option("Seed")) {
            send(fmt::format("setoption name {} value {}\n", seed_option->name,
                             seed_in_range(seed, seed_option->max)));
        }
        send("ucinewgame\n");
        synchronize();
        start_ = start_position(opening);
        plies_checked_ = start_.plies;
    }

    SearchReply decide(const SearchRequest& request) override {
        skip_ambiguous_castling(request.game);
        // This is the only place that sends a game to a UCI engine, so sealed choices are hidden
        // here.
        const std::vector<std::string> tokens = request.game.tokens_for_actor();
        const std::string moves = join(std::span(tokens).subspan(start_.plies));
        const std::string start = start_.fen.empty() ? "startpos" : "fen " + start_.fen;
        send(fmt::format("position {}{}{}\ngo{}\n", start, moves.empty() ? "" : " moves ", moves,
                         limits_text(request)),
             request.deadline);
        SearchReply reply;
        while (true) {
            const std::string_view line = receive(request.deadline);
            if (line.starts_with("bestmove")) {
                reply.action =
                    legal_action(request.game, word_after(split_words(line), "bestmove"), false);
                return reply;
            }
            if (!line.starts_with("info")) continue;
            if (const auto reported = parse_info_score(line)) reply.reported = reported;
        }
    }

    bool end_game(Result /*result*/) override { return true; }

private:
    /// Starts the engine's game from the position after a castling move that it could misread. No
    /// repetition is lost, since castling cannot be undone.
    void skip_ambiguous_castling(const Game& game) {
        const std::vector<Action> actions = game.actions();
        for (; plies_checked_ < actions.size(); ++plies_checked_) {
            const Action action = actions[plies_checked_];
            if (action.is_castling() &&
                is_one_square_castling(game.after_plies(plies_checked_), action)) {
                start_ = {fen_of(game.after_plies(plies_checked_ + 1)), plies_checked_ + 1};
            }
        }
    }

    const DeclaredOption* find_option(std::string_view name) const {
        const auto found = options_.find(lowercase(name));
        return found == options_.end() ? nullptr : &found->second;
    }

    void set_option(std::string_view name, const std::string& value) {
        const DeclaredOption* const option = find_option(name);
        if (option == nullptr) throw InputError(fmt::format("it has no option {}", quote(name)));
        if (option->type == DeclaredOption::Type::button) {
            return send(fmt::format("setoption name {}\n", option->name));
        }
        // The engine listed its variants before it had read the user's variant file.
        const bool is_unlisted =
            equals_ignoring_case(name, "UCI_Variant") && settings().option("VariantPath");
        send(fmt::format("setoption name {} value {}\n", option->name,
                         is_unlisted ? value : option->checked(value)));
    }

    void choose_variant(const Variant& variant) {
        const std::string name(variant.base_name());
        const DeclaredOption* const option = find_option("UCI_Variant");
        if (option != nullptr) {
            const std::string variant_name =
                name == "chess" && !option->find_choice(name) ? "standard" : name;
            if (!option->find_choice(variant_name) && !settings().option("VariantPath")) {
                throw InputError(fmt::format("it does not play {}", name));
            }
            set_option(option->name, variant_name);
        } else if (name != "chess" && context().warn) {
            context().warn(fmt::format("{} has no option UCI_Variant, so it may not know {}",
                                       settings().name, name));
        }
        if (variant.chess960) set_option("UCI_Chess960", "true");
    }

    /// Waits for "readyok", and returns the last error that the engine reported before it.
    std::string synchronize() {
        constexpr std::string_view error_prefix = "info string error: ";
        send("isready\n");
        const Instant deadline = reply_deadline();
        std::string error;
        for (std::string_view line; line != "readyok"; line = receive(deadline)) {
            if (line.starts_with(error_prefix)) error = line.substr(error_prefix.size());
        }
        return error;
    }

    std::string limits_text(const SearchRequest& request) const {
        std::string text;
        if (const auto& own = request.clocks[request.game.actor()]) {
            for (const Color color : colors) {
                const PlayerClock clock = request.clocks[color].value_or(*own).reading();
                text += fmt::format(" {0}time {1} {0}inc {2}", color_name(color).front(),
                                    clock.remaining.count(), clock.increment.count());
            }
            if (own->moves_to_go() > 0) text += fmt::format(" movestogo {}", own->moves_to_go());
        }
        const EngineSettings& engine = settings();
        if (engine.move_time) text += fmt::format(" movetime {}", engine.move_time->count());
        if (engine.nodes) text += fmt::format(" nodes {}", *engine.nodes);
        if (engine.depth) text += fmt::format(" depth {}", *engine.depth);
        return text;
    }

    /// By lower-case name.
    std::map<std::string, DeclaredOption> options_;
    StartPosition start_;
    std::size_t plies_checked_ = 0;
};

}  // namespace

std::unique_ptr<Player> start_uci_player(const EngineSettings& settings,
                                         const MatchContext& context) {
    return std::make_unique<UciPlayer>(settings, context);
}

}  // namespace riposte::tournament
