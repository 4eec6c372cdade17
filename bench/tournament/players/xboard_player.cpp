#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "bench/tournament/players/declared_option.hpp"
#include "bench/tournament/players/engine_fault.hpp"
#include "bench/tournament/players/player.hpp"
#include "bench/tournament/players/xboard_messages.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

/// What the protocol grants an engine that says "feature done=0".
constexpr std::chrono::hours loading_time{1};

std::int64_t centiseconds(const Clock& clock) {
    return std::max<std::int64_t>(clock.reading().remaining.count() / 10, 1);
}

/// Keeps the engine in force mode except while it thinks, so that it never moves unasked.
class XboardPlayer : public Player {
public:
    XboardPlayer(const EngineSettings& engine, const MatchContext& shared)
        : Player(engine, shared) {
        const Variant& variant = *shared.variant;
        const VariantTraits traits = variant.traits();
        if (traits.has_extra_actions) {
            throw InputError(fmt::format("{} is played over proto=uci only", variant.name));
        }
        send("xboard\nprotover 2\n");
        negotiate();
        synchronize(reply_deadline());
        // Without this, Riposte would send the extra moves that correct stock XBoard's board.
        if (traits.has_gate_rows && options_.contains("winboarddialect")) {
            set_option({"WinBoardDialect", "true"});
        }
        for (const KeyValue& field : engine.options) {
            set_option(field);
            if (const std::string error = synchronize(reply_deadline()); !error.empty()) {
                throw InputError(fmt::format("it rejects {} with {}", field.key, quote(error)));
            }
        }

        const std::string base(variant.base_name());
        variant_name_ = base != "chess" ? base : variant.chess960 ? "fischerandom" : "normal";
        const std::vector<std::string_view> offered = split(features_["variants"], ',');
        const auto is_wanted = [&](std::string_view name) { return trim(name) == variant_name_; };
        if (!engine.option("VariantPath") &&
            std::none_of(offered.begin(), offered.end(), is_wanted)) {
            throw InputError(fmt::format("it does not play {}", variant_name_));
        }
        if (engine.move_time && engine.effective_move_time() != engine.move_time && shared.warn) {
            shared.warn(fmt::format("{} gets st={}, since its protocol has only whole seconds",
                                    engine.name, seconds_text(engine.effective_move_time())));
        }
    }

    void new_game(const Game& opening, std::uint64_t seed) override {
        if (const auto found = options_.find("seed");
            found != options_.end() && !settings().option("Seed")) {
            set_option({"Seed", std::to_string(seed_in_range(seed, found->second.max))});
        }
        std::string text = "new\n";
        if (variant_name_ != "normal") text += fmt::format("variant {}\n", variant_name_);
        text += "force\n";
        StartPosition start = start_position(opening);
        if (start.fen.empty() && opening.variant().chess960) start.fen = opening.start_fen();
        if (!start.fen.empty()) {
            if (!has("setboard")) {
                throw InputError(fmt::format("engine {}: these openings need the feature setboard",
                                             settings().name));
            }
            text += fmt::format("setboard {}\n", start.fen);
        }
        send(text + limits_text() + "easy\npost\n");
        synchronize(reply_deadline());
        plies_sent_ = start.plies;
    }

    SearchReply decide(const SearchRequest& request) override {
        const Game& game = request.game;
        for (; plies_sent_ < game.ply_count(); ++plies_sent_) send_next_move(request);
        std::string text;
        if (const auto& own = request.clocks[game.actor()]; own && has("time")) {
            text += fmt::format("time {}\notim {}\n", centiseconds(*own),
                                centiseconds(request.clocks[~game.actor()].value_or(*own)));
        }
        send(text + "go\n", request.deadline);

        SearchReply reply;
        while (true) {
            const std::string_view line = receive(request.deadline);
            const std::vector<std::string_view> words = split_words(line);
            if (words.empty()) continue;
            if (words[0] == "move") {
                reply.action = legal_action(game, words.size() > 1 ? words[1] : "", true);
                ++plies_sent_;
                send("force\n");
                if (could_mean_castling(game, reply.action)) set_board_after(game, reply.action);
                return reply;
            }
            if (is_resignation(line, game.actor())) return reply;
            if (!has("ping")) check_not_rejection(line);
            if (lowercase(line).starts_with("illegal move")) {
                throw EngineFault(FaultKind::illegal, "refuses a legal move with " + quote(line));
            }
            if (const auto reported = parse_thinking_score(words)) reply.reported = reported;
        }
    }

    bool end_game(Result result) override {
        send(fmt::format("result {} {{game over}}\n", result_text(result)));
        // Without ping, a late line from this game could be mistaken for one of the next.
        return has("reuse") && has("ping");
    }

private:
    bool has(const std::string& feature) const {
        const auto found = features_.find(feature);
        return found != features_.end() && found->second == "1";
    }

    void negotiate() {
        // The protocol gives an engine two seconds to declare features, unless it says "done=0".
        // One that is still silent then may just be slow to load, and so gets the usual reply time.
        Instant latest = reply_deadline();
        Instant deadline = latest;
        try {
            while (!has("done")) {
                const std::string_view line = receive(deadline);
                if (!line.starts_with("feature ")) continue;
                const bool was_loading = features_.contains("done");
                for (const KeyValue& feature : parse_features(line.substr(8)))
                    accept_feature(feature);
                if (!features_.contains("done")) {
                    deadline = std::min(latest, now() + Milliseconds(2000));
                } else if (!was_loading) {
                    deadline = latest = now() + loading_time;
                }
            }
        } catch (const EngineFault& fault) {
            if (fault.kind() != FaultKind::hang || deadline == latest) throw;
        }
    }

    void accept_feature(const KeyValue& feature) {
        constexpr std::array<std::string_view, 15> known = {
            "colors", "debug",  "done",     "memory", "myname",  "ping",     "reuse",   "san",
            "smp",    "sigint", "setboard", "time",   "sigterm", "usermove", "variants"};
        const bool is_known = std::count(known.begin(), known.end(), feature.key) > 0;
        const auto option =
            feature.key == "option" ? DeclaredOption::from_xboard(feature.value) : std::nullopt;
        if (is_known) features_[feature.key] = feature.value;
        if (option) options_.insert_or_assign(lowercase(option->name), *option);
        send(fmt::format("{} {}\n", is_known || option ? "accepted" : "rejected", feature.key));
    }

    void set_option(const KeyValue& field) {
        const std::string name = lowercase(field.key);
        if (const auto found = options_.find(name); found != options_.end()) {
            send(option_command(found->second, field.value));
        } else if ((name == "hash" && has("memory")) || (name == "threads" && has("smp"))) {
            send(fmt::format("{} {}\n", name == "hash" ? "memory" : "cores",
                             parse_integer(field.value, field.key, 1, 1 << 24)));
        } else if (name != "uci_chess960") {
            throw InputError(fmt::format("it has no option {}", quote(field.key)));
        }
    }

    /// An engine without ping cannot be waited for, so its rejection of an option is seen only
    /// during the game.
    void check_not_rejection(std::string_view line) const {
        if (!is_error_message(line) || settings().options.empty()) return;
        for (const std::string_view word : split_words(line)) {
            if (word != "option" && word != "memory" && word != "cores") continue;
            throw InputError(fmt::format("engine {}: it rejects an option with {}", settings().name,
                                         quote(line)));
        }
    }

    /// Waits until the engine has processed all input, and returns its last error message.
    std::string synchronize(Instant deadline) {
        std::string error;
        if (!has("ping")) return error;
        send(fmt::format("ping {}\n", ++pings_), deadline);
        const std::string pong = fmt::format("pong {}", pings_);
        for (std::string_view line; !equals_ignoring_case(line = receive(deadline), pong);) {
            if (is_error_message(line)) error = line;
            // An engine may also ask for time later on, as when an option makes it load a file.
            if (line.starts_with("feature ") && line.find("done=0") != std::string_view::npos) {
                deadline = now() + loading_time;
            }
        }
        return error;
    }

    std::string limits_text() const {
        const EngineSettings& engine = settings();
        std::string text;
        if (const auto& control = engine.time_control) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(control->base).count();
            text = fmt::format("level {} {}:{:02} {}\n", control->moves, seconds / 60, seconds % 60,
                               seconds_text(control->increment));
        } else {
            // With only a depth limit, the engine's default clock must not end the search early.
            text = fmt::format(
                "st {}\n", engine.move_time ? seconds_text(engine.effective_move_time()) : "86400");
        }
        return engine.depth ? text + fmt::format("sd {}\n", *engine.depth) : text;
    }

    /// Whether some engines write a legal castling move just like this step of the king.
    static bool could_mean_castling(const Game& game, Action step) {
        return !step.is_castling() && std::ranges::any_of(game.legal_actions(), [&](Action other) {
            return is_one_square_castling(game, other) && other.from() == step.from() &&
                   game.describe(other).to == step.to();
        });
    }

    /// Corrects the board of an engine that may have misunderstood this move.
    void set_board_after(Game game, Action action) {
        game.play(action);
        if (has("setboard")) send(fmt::format("setboard {}\n", fen_of(game)));
    }

    /// Sends the first action of the game that the engine has not seen.
    void send_next_move(const SearchRequest& request) {
        const auto send_move = [&](const std::string& move) {
            send(fmt::format("{}{}\n", has("usermove") ? "usermove " : "", move), request.deadline);
        };
        const Game& game = request.game;
        const Action action = game.actions()[plies_sent_];
        const Game before = game.after_plies(plies_sent_);
        const std::string token = xboard::gated_token(before, action);
        if (has("san")) return send_move(before.san(action));
        if (is_one_square_castling(before, action)) {
            send_move(token);
            if (!synchronize(request.deadline).empty()) set_board_after(before, action);
            return;
        }
        if (!game.variant().chess960 || action.type() != ActionType::castle ||
            action.value() != 0) {
            return send_move(token);
        }
        // The protocol asks for O-O and O-O-O, but some engines know only king-takes-rook.
        send_move(action.to() > action.from() ? "O-O" : "O-O-O");
        if (!synchronize(request.deadline).empty()) send_move(token);
    }

    std::map<std::string, std::string> features_ = {
        {"time", "1"}, {"reuse", "1"}, {"variants", "normal"}};
    /// By lower-case name.
    std::map<std::string, DeclaredOption> options_;
    std::string variant_name_;
    std::size_t plies_sent_ = 0;
    int pings_ = 0;
};

}  // namespace

std::unique_ptr<Player> start_xboard_player(const EngineSettings& settings,
                                            const MatchContext& context) {
    return std::make_unique<XboardPlayer>(settings, context);
}

}  // namespace riposte::tournament
